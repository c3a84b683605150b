import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const bonus = {
  'apprentice-tanner': {
    call: 'Despierta, Aprendiz de Curtidor, y mira quién es el Curtidor.',
    short: 'Aprendiz de Curtidor.',
    sleep: 'Buenas noches, Aprendiz.',
  },
  'doppelganger-apprentice-tanner': {
    call: 'Atención, Doble. Si copiaste al Aprendiz de Curtidor, mira quién es el Curtidor.',
    short: 'Doble del Aprendiz de Curtidor.',
    sleep: 'Ahora duerme, Doble.',
  },
  thing: {
    call: 'Es la hora de la Cosa. Puedes tocar a uno de tus vecinos en la oscuridad.',
    short: 'Cosa.',
    sleep: 'La Cosa se va a dormir.',
  },
  'aura-seer': {
    call: 'Despierta, Vidente de Auras. Descubre quién ha mirado o movido una carta o una marca.',
    short: 'Vidente de Auras.',
    sleep: 'Duerme, Vidente de Auras.',
  },
  'doppelganger-aura-seer': {
    call: 'Atención, Doble. Si copiaste a la Vidente de Auras, mira quién actuó esta noche.',
    short: 'Doble de la Vidente de Auras.',
    sleep: 'Ahora duerme, Doble.',
  },
  squire: {
    call: 'Despierta, Escudero. Mira quiénes son los hombres lobo y qué cartas tienen ahora.',
    short: 'Escudero.',
    sleep: 'Ahora duerme, Escudero.',
  },
  'doppelganger-squire': {
    call: 'Atención, Doble. Si copiaste al Escudero, mira a los hombres lobo y sus cartas.',
    short: 'Doble del Escudero.',
    sleep: 'Ahora duerme, Doble.',
  },
  beholder: {
    call: 'Despierta, Observador. Mira quiénes son las videntes y qué cartas tienen ahora.',
    short: 'Observador.',
    sleep: 'Ahora duerme, Observador.',
  },
  'doppelganger-beholder': {
    call: 'Atención, Doble. Si copiaste al Observador, mira a las videntes y sus cartas.',
    short: 'Doble del Observador.',
    sleep: 'Ahora duerme, Doble.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
