import type * as english from '../../en/messages/lobby.js';
import { counted, plural } from '../grammar.js';

export const lobby: typeof english.lobby = {
  title: '🐺 One Night Ultimate Werewolf',
  invitation: (monsters) =>
    `Papeles secretos, una noche y una votación para encontrar a un ${monsters.join(' o a un ')}, en unos diez minutos. Pulsa **Unirme** para jugar.`,
  players: (count, most) => `Participantes (${count}/${most})`,
  host: 'dirige',
  deck: (name, cards) => `Mazo: ${name} (${counted(cards, 'carta', 'cartas')})`,
  emptyDeck: 'Todavía no hay cartas.',
  extraCard: (role) => `En el centro hay una carta extra de ${role}.`,
  needPlayers: (count) =>
    `${plural(count, 'Falta', 'Faltan')} ${counted(count, 'persona', 'personas')}. ¿No hay nadie más? Quien dirige la mesa puede añadir bots.`,
  canStart: (host) => `${host} puede pulsar **Empezar** cuando estén todos.`,
  lesson: 'El Locutor explica antes el juego, y la partida va despacio, con un mazo sencillo.',
  noLoneWolf: 'el lobo solitario no mira el centro',
  shortCalls: 'llamadas cortas',
  buttons: {
    teach: 'Enseñar a jugar',
    teaching: 'Con explicación',
    atOnce: 'Noche simultánea',
    join: 'Unirme',
    leave: 'Salir',
    start: 'Empezar',
    setUp: 'Configurar',
    addComputer: 'Añadir bot',
  },
};
