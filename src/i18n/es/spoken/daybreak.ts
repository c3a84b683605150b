import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const daybreak = {
  sentinel: {
    call: 'A tu puesto, Centinela. Puedes proteger con el escudo la carta de otro jugador.',
    short: 'Centinela.',
    sleep: 'Ahora duerme, Centinela.',
  },
  'alpha-wolf': {
    call: 'Despierta, Lobo Alfa. Entrega a otro jugador la carta extra de hombre lobo.',
    short: 'Lobo Alfa.',
    sleep: 'Ahora duerme, Lobo Alfa.',
  },
  'mystic-wolf': {
    call: 'Sigue el rastro, Lobo Místico. Puedes ver la carta de otro jugador.',
    short: 'Lobo Místico.',
    sleep: 'Duerme, Lobo Místico.',
  },
  'apprentice-seer': {
    call: 'Prueba tu don, Aprendiz de Vidente. Puedes ver una carta del centro.',
    short: 'Aprendiz de Vidente.',
    sleep: 'Buenas noches, Aprendiz.',
  },
  'paranormal-investigator': {
    call: 'Adelante, Investigador Paranormal. Examina a uno o dos jugadores, si te atreves.',
    short: 'Investigador Paranormal.',
    sleep: 'Duerme, Investigador.',
  },
  witch: {
    call: 'Despierta, Bruja. Si decides ver una carta del centro, debes cambiarla por la de cualquier jugador.',
    short: 'Bruja.',
    sleep: 'Buenas noches, Bruja.',
  },
  'village-idiot': {
    call: 'Despierta, Tonto del Pueblo. Puedes hacer girar por la mesa las cartas de los demás.',
    short: 'Tonto del Pueblo.',
    sleep: 'Duerme, Tonto del Pueblo.',
  },
  revealer: {
    call: 'Basta de secretos, Revelador. Puedes poner boca arriba la carta de otro jugador.',
    short: 'Revelador.',
    sleep: 'Ahora duerme, Revelador.',
  },
  'doppelganger-revealer': {
    call: 'Atención, Doble. Si copiaste al Revelador, puedes poner boca arriba la carta de otro jugador.',
    short: 'Doble del Revelador.',
    sleep: 'Ahora duerme, Doble.',
  },
  curator: {
    call: 'Abre tu colección, Curador. Puedes dejarle un artefacto a cualquier jugador.',
    short: 'Curador.',
    sleep: 'Buenas noches, Curador.',
  },
  'doppelganger-curator': {
    call: 'Atención, Doble. Si copiaste al Curador, puedes darle un artefacto a quien no tenga.',
    short: 'Doble del Curador.',
    sleep: 'Ahora duerme, Doble.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
