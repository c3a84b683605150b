import type * as english from '../../en/messages/panel-night.js';
import { plural } from '../grammar.js';

export const panelNight: typeof english.panelNight = {
  night: {
    yourTurn: '¡Tu turno!',
    timeLeft: (when) => `El tiempo se acaba ${when}.`,
    awake: 'Tienes los ojos abiertos',
    nothingToChoose: 'No hay nada más que hacer en este turno.',
    asleep: 'Estás durmiendo',
    frightened: 'Tienes miedo, y duermes hasta el amanecer',
    whyKnock: 'Pulsa Tocar si quieres: si todos hacen clic, un clic en el micrófono no delata a nadie.',
    noChoice: 'No tienes nada que elegir',
    chosen: 'Aún puedes cambiarlo',
    early: 'Si quieres, elige ya',
    earlyNote: 'Se hará en tu turno. Hasta entonces puedes cambiarlo.',
    foiled: 'Lo que elegiste ya no es posible. Elige de nuevo.',
    half: (targets, left) => `${targets} y… ${plural(left, 'falta una elección', 'faltan dos elecciones')} más.`,
    planned: (role, choice) => `Guardado para tu turno de ${role}: ${choice}`,
    marksOf: (players, count) => plural(count, `la marca de ${players}`, `las marcas de ${players}`),
    pass: 'Pasar',
    undo: 'Deshacer',
    knock: 'Tocar',
    other: 'Otra',
    moreChoices: (button, count) => `“${button}” muestra ${plural(count, 'tu otra opción', 'tus otras opciones')}.`,
    orMarks: (count) => plural(count, 'O elige una marca…', 'O elige dos marcas…'),
    me: 'Yo',
  },
};
