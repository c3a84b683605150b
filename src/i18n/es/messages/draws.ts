import type * as english from '../../en/messages/draws.js';
import { plural } from '../grammar.js';

export const draws: typeof english.draws = {
  button: 'Sorteos',
  title: 'Los sorteos de esta noche',
  noneYet: 'Cada sorteo se anuncia al llamar a su papel.',
  seats: 'Asientos',
  ownSeat: (number) => `Asiento ${number}`,
  replies: { yes: 'Sí', no: 'No', even: 'Par', odd: 'Impar' },
  brief: {
    hunt: 'Cacería del Oráculo',
    prophecy: (team) => `Profecía: ${team}`,
    absorbs: {
      next: (reach) => plural(reach, 'el siguiente', `los ${reach} siguientes`),
      previous: (reach) => plural(reach, 'el anterior', `los ${reach} anteriores`),
      neighbours: (reach) => `${reach} a cada lado`,
    },
    mask: 'Sin hablar',
    shroud: 'Sin mirar',
    doubleVote: 'Voto doble',
    shorterDay: 'Día corto',
  },
  exposed: (place, role) => `La carta del ${place} está boca arriba: ${role}.`,
  summons: { empath: 'Pregunta de la Empática', ripple: 'Distorsión' },
  asks: {
    centerCards: (count) => plural(count, 'Elige una carta del centro.', `Elige ${count} cartas del centro.`),
    receiver: '¿Quién recibe la carta que viste? Debes cambiarla por la suya.',
    aloud: 'Todos oirán tu respuesta.',
    ifPicker: 'Tu elección solo cuenta si eres tú.',
  },
  answeredFor: 'Se acabó el tiempo, y el Locutor respondió por ti.',
  goals: {
    absorbed: (names) => `Absorbiste a ${names}.`,
    neighbours: (names) => `Tus vecinos son ${names}.`,
    prophecy: (team) => `La profecía: ${team}.`,
    standIn: 'Si nadie está en ese bando, necesitas que gane la aldea.',
    ifOracle: 'Si al amanecer eres el Oráculo, solo ganas si sobrevives.',
    huntFirst: 'En una cacería, solo la cacería decide quién gana.',
  },
  claims: {
    sense: '¿Te tocó un alienígena?',
    shared: (picker) => `¿Qué carta eligió ${picker} para el grupo?`,
    noCard: 'Ninguna',
    pointed: '¿A quién señalaste?',
    pointing: (name) => `¿A quién señaló ${name}?`,
    receiver: '¿Quién recibió esa carta?',
    seen: {
      aliens: '¿A qué alienígenas viste?',
      cows: '¿A quién viste como la Vaca?',
      rivals: '¿A quién viste como Groob o Zerb?',
    },
  },
};
