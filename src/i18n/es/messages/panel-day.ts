import type * as english from '../../en/messages/panel-day.js';
import { plural } from '../grammar.js';

export const panelDay: typeof english.panelDay = {
  pages: {
    more: 'Más',
    myNight: 'Mi noche',
    toBoard: 'Ir a la mesa',
    pin: 'Ficha',
    stories: 'Relatos',
    details: 'Detallar',
  },
  day: {
    yourClaim: 'Declaras que recibiste',
    claim: 'Recibí…',
    changeClaim: 'Cambiar mi declaración…',
    suspect: 'Sospechar de alguien…',
    suspecting: (name) => `Sospechas de ${name}`,
    nobody: 'Nadie',
    withdraw: 'Retirar mi declaración',
    copies: (count) => `${count} en el mazo`,
    done: 'Listo',
    or: 'O bien:',
    pin: {
      title: 'Ponerle una ficha a alguien',
      onWhom: '¿A quién le pones la ficha?',
      which: (name) => `¿Qué carta recibió ${name}?`,
      note: 'La mesa ve que fuiste tú. Solo es una declaración suya si la confirma.',
      takeOff: 'Quitar la mía',
      confirm: (role) => `Sí, ${role}`,
      clear: 'Quitar',
    },
    shielded: 'Un escudo en mi carta me lo impidió',
    theirsShielded: 'Esa carta tenía un escudo',
    passed: 'No hice nada',
    whichPlayers: (count) => plural(count, '¿A quién elegiste?', '¿A qué dos personas elegiste?'),
    whichCenter: (count) =>
      plural(
        count,
        '¿Qué carta del centro elegiste?',
        `¿Qué ${count === 2 ? 'dos' : 'tres'} cartas del centro elegiste?`,
      ),
    whichWay: '¿Hacia dónde moviste las cartas?',
    whichOwnCard: '¿Cuál era tu carta cuando miraste?',
    whichCardOf: (player) => `¿Cuál era la carta de ${player}?`,
    whichCenterCard: (place) => `¿Cuál era la carta del ${place}?`,
    whichMarks: (count) => plural(count, '¿De quién era la marca que elegiste?', '¿Qué dos marcas elegiste?'),
    whichOwnMark: '¿Qué marca tenías?',
    whichMarkOf: (player) => `¿Cuál era la marca de ${player}?`,
    untold: 'No decirlo',
    who: {
      seen: '¿A quién viste?',
      leader: '¿Quién mordió?',
      target: '¿A quién mordieron?',
      tapper: '¿Te tocó la Cosa? ¿Quién era?',
    },
  },
  vote: {
    none: 'Todavía no has votado.',
    asks: { protects: '¿A quién proteges?', shoots: '¿Quién debe morir? Si mueres, cae contigo.' },
    reminders: {
      protects: (role) => `${role}: este voto protege.`,
      shoots: (role) => `${role}: si muere, su voto es también un disparo.`,
    },
    means: {
      protects: (name) => `Si tu papel no cambió, tu voto protege a ${name} y no cuenta contra nadie.`,
      shoots: (name) => `Si tu papel no cambió y mueres, ${name} también muere.`,
    },
  },
};
