import type { SpokenCatalogue } from '../../catalogue/spoken.js';

export const vampire = {
  copycat: {
    call: 'Despierta, Imitador. Mira una carta del centro. Ese papel ahora es tuyo.',
    short: 'Imitador.',
    sleep: 'Ahora duerme, Imitador.',
  },
  vampire: {
    call: 'Salgan de sus tumbas, Vampiros, y busquen a los suyos. Uno debe morder a otro jugador.',
    short: 'Vampiros.',
    sleep: 'Los Vampiros se esconden.',
  },
  count: {
    call: 'Siembra el terror, Conde. Dale la marca del miedo a un jugador que no haya sido mordido.',
    short: 'Conde.',
    sleep: 'Buenas noches, Conde.',
  },
  'doppelganger-count': {
    call: 'Atención, Doble. Si copiaste al Conde, dale la marca del miedo a un jugador.',
    short: 'Doble del Conde.',
    sleep: 'Ahora duerme, Doble.',
  },
  renfield: {
    call: 'Despierta, Renfield. Mira quiénes son los vampiros y a quién mordieron.',
    short: 'Renfield.',
    sleep: 'Ahora duerme, Renfield.',
  },
  'doppelganger-renfield': {
    call: 'Atención, Doble. Si copiaste a Renfield, mira a los vampiros y a quién mordieron.',
    short: 'Doble de Renfield.',
    sleep: 'Ahora duerme, Doble.',
  },
  diseased: {
    call: 'Tu fiebre es contagiosa, Infectada. Dale la marca de la enfermedad a uno de tus vecinos.',
    short: 'Infectada.',
    sleep: 'A la cama, Infectada.',
  },
  cupid: {
    call: 'Prepara tu flecha, Cupido. Puedes darles la marca del amor a dos jugadores.',
    short: 'Cupido.',
    sleep: 'Dulces sueños, Cupido.',
  },
  instigator: {
    call: 'Siembra la discordia, Instigadora. Puedes darle la marca del traidor a cualquier jugador.',
    short: 'Instigadora.',
    sleep: 'Duerme, Instigadora.',
  },
  priest: {
    call: 'Despierta, Sacerdote. Tu marca queda limpia, y puedes limpiar también la de otro.',
    short: 'Sacerdote.',
    sleep: 'Ahora duerme, Sacerdote.',
  },
  'doppelganger-priest': {
    call: 'Atención, Doble. Si copiaste al Sacerdote, tu marca queda limpia, y puedes limpiar otra.',
    short: 'Doble del Sacerdote.',
    sleep: 'Ahora duerme, Doble.',
  },
  assassin: {
    call: 'Elige a tu víctima, Asesino, y déjale tu marca.',
    short: 'Asesino.',
    sleep: 'Buenas noches, Asesino.',
  },
  'doppelganger-assassin': {
    call: 'Atención, Doble. Si copiaste al Asesino, marca a tu víctima.',
    short: 'Doble del Asesino.',
    sleep: 'Ahora duerme, Doble.',
  },
  'apprentice-assassin': {
    call: 'Busca a tu mentor, Aprendiz de Asesino. Si no hay ninguno, marca tú a una víctima.',
    short: 'Aprendiz de Asesino.',
    sleep: 'Buenas noches, Aprendiz.',
  },
  'doppelganger-apprentice-assassin': {
    call: 'Atención, Doble. Si copiaste a la Aprendiz de Asesino, busca a tu mentor.',
    short: 'Doble de Aprendiz de Asesino.',
    sleep: 'Ahora duerme, Doble.',
  },
  marksman: {
    call: 'Apunta bien, Tirador. Puedes ver la carta de un jugador y la marca de otro.',
    short: 'Tirador.',
    sleep: 'Ahora duerme, Tirador.',
  },
  'doppelganger-marksman': {
    call: 'Atención, Doble. Si copiaste al Tirador, puedes ver una carta y una marca.',
    short: 'Doble del Tirador.',
    sleep: 'Ahora duerme, Doble.',
  },
  pickpocket: {
    call: 'Con cuidado, Carterista. Puedes cambiar tu marca por la de otro jugador y verla.',
    short: 'Carterista.',
    sleep: 'Ahora duerme, Carterista.',
  },
  'doppelganger-pickpocket': {
    call: 'Atención, Doble. Si copiaste al Carterista, puedes cambiar tu marca por otra.',
    short: 'Doble del Carterista.',
    sleep: 'Ahora duerme, Doble.',
  },
  gremlin: {
    call: 'Hora del caos, Gremlin. Puedes intercambiar las cartas de dos jugadores, o sus marcas.',
    short: 'Gremlin.',
    sleep: 'A la cama, Gremlin.',
  },
  'doppelganger-gremlin': {
    call: 'Atención, Doble. Si copiaste al Gremlin, puedes intercambiar dos cartas o dos marcas.',
    short: 'Doble del Gremlin.',
    sleep: 'Ahora duerme, Doble.',
  },
  marks: {
    call: 'Termina el atardecer. Ahora, cada uno mira su propia marca.',
    short: 'Las marcas.',
    sleep: 'Ahora, todos a dormir.',
  },
  lovers: {
    call: 'Despierten, Enamorados, y miren con quién comparten el corazón.',
    short: 'Enamorados.',
    sleep: 'A soñar, Enamorados.',
  },
} satisfies Partial<SpokenCatalogue['calls']>;
