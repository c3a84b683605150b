import type { CoachWords } from '../en/coach.js';
import { counted, plural } from './grammar.js';

export const coach: CoachWords = {
  title: '¿Qué podíamos saber?',
  method:
    'El análisis solo lee las declaraciones de la mesa, no lo dicho en voz alta. Enemigo es quien amaneció como hombre lobo o vampiro.',
  methodWithAliens:
    'El análisis solo lee las declaraciones y lo que la noche mostró a todos, no lo que dijeron los jugadores en voz alta. Enemigo es quien amaneció como alienígena.',
  silent: (preset) =>
    `Esta partida no tiene análisis. Con cartas de la caja Alien, solo se ha comprobado que sus probabilidades son fiables con el mazo «${preset}».`,
  otherRules: 'Las reglas del Locutor cambiaron desde esa partida, así que no se puede analizar.',
  gone: 'Esa partida ya no está guardada, así que no se puede analizar.',
  busy: 'Hay muchos análisis en curso. Inténtalo de nuevo en un minuto.',
  outlook: {
    noClaims: 'No quedó registrada ninguna declaración, así que faltan pistas.',
    tooFewClaims: (claims, players) =>
      `Solo ${claims} de ${players} personas ${plural(claims, 'declaró', 'declararon')} un papel en la mesa: es poco para saberlo.`,
    cannotTell: 'Las declaraciones no señalaban a nadie, así que no había forma de saberlo.',
    peace: (odds) => `Según las declaraciones, lo más probable era que no hubiera enemigos (${odds}%).`,
    pointed: (suspects) => `Las pistas apuntaban a ${suspects}.`,
    leaned: (suspect) => `Las pistas se inclinaban hacia ${suspect}, pero por poco.`,
    'coin-toss': (suspects) => `Era como lanzar una moneda: las pistas no permitían decidir entre ${suspects}.`,
  },
  enemies: (names, count) =>
    count === 0
      ? 'Al amanecer, no había enemigos en la mesa.'
      : `Al amanecer, ${plural(count, 'el enemigo era', 'los enemigos eran')} ${names}.`,
  conflicts: {
    heading: 'Declaraciones que no encajaban',
    none: 'Ninguna declaración desmentía otra con certeza.',
    more: (count) => `Y ${count} más.`,
    noSuchCard: (card) => `en el mazo no hay ${card}.`,
    tooMany: (card, places, copies) =>
      `la carta ${card} les habría tocado a ${places}, pero el mazo solo tiene ${counted(copies, 'carta así', 'cartas así')}.`,
    twoCards: (place, first, second) => `la carta repartida a ${place} sería ${first} y ${second} a la vez.`,
    seen: (witness, other, role) =>
      `${witness} dice que vio a ${other} de noche, pero no habría visto a quien recibió ${role}.`,
    'not-seen': (witness, other, role) =>
      `${other} declara ${role}, pero entonces habría aparecido ante ${witness} de noche.`,
  },
  keyClaim: {
    heading: 'La declaración que más pesó',
    claim: (teller, role, isTrue) => `${teller} declaró ${role}, y su historia era ${isTrue ? 'cierta' : 'falsa'}.`,
    shift: (about, from, to) =>
      `Con ella, la probabilidad de que ${about} fuera el enemigo pasó del ${from}% al ${to}%.`,
  },
  advice: {
    heading: 'Tu mejor voto, con lo que sabías',
    everyone: 'El mejor voto de cada cual, con lo que sabía',
    role: (role) => `Tu papel más probable al amanecer era ${role}.`,
    suspect: (target, odds) =>
      `Lo mejor era votar por ${target}: desde tu punto de vista, tenía un ${odds}% de probabilidad de ser el enemigo.`,
    tactical: (target) => `Ningún voto te daba más opciones de ganar que elegir a ${target}.`,
    cannotTell: 'Nada de lo que sabías señalaba a nadie, así que solo quedaba adivinar.',
    anyone: 'solo adivinando',
    circle: (target) => `Tu mejor opción era votar en círculo, con tu voto para ${target}, y que no muriera nadie.`,
    followed: 'Eso fue lo que hiciste.',
    votedFor: (target) => `Votaste por ${target}.`,
    abstained: 'No votaste.',
  },
  chart: {
    heading: 'Probabilidad de ser el enemigo, solo con las pistas de la mesa',
    peace: 'Sin enemigos',
    truth: 'La verdad al amanecer',
  },
};
