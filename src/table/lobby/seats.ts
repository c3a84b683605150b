import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/places.js';
import { shuffled } from '../../rules/random.js';
import { close } from '../ending.js';
import { changed, reseated } from './lobby.js';
import { hasRoom, isQueued, isRemoved, LONGEST_QUEUE, seatQueue, without, withoutRemoval } from './queue.js';
import { bySeniority } from './rotation.js';
import { seatOf, type LobbyTable, type Player, type RunningTable } from '../state.js';
import { become, refuse, type Advance, type Context, type Transition } from '../transition.js';

/** A seat if there is one to be had now, and otherwise a place in the queue. No host can keep a manager out. */
export function join(table: RunningTable, player: Player, isManager: boolean, context: Context): Transition {
  if (isRemoved(table, player.id))
    return isManager ? join(withoutRemoval(table, player.id), player, isManager, context) : refuse('removed');
  if (seatOf(table, player.id) !== null) return refuse('already-seated');
  if (isQueued(table, player.id)) return refuse('already-queued');
  if (table.phase === 'lobby' && hasRoom(table)) {
    const isFull = table.players.length >= MAX_PLAYERS;
    const seats = isFull ? seatQueue({ ...table, queue: [player] }) : { players: [...table.players, player] };
    return become(reseated(table, seats, context));
  }
  if (table.queue.length >= LONGEST_QUEUE) return refuse('queue-full');
  return become({ ...table, queue: [...table.queue, player] });
}

/** The queue can be left at any time, and a seat only between games. */
export function leave(table: RunningTable, userId: string, context: Context): Transition {
  if (isQueued(table, userId)) return become({ ...table, queue: table.queue.filter(({ id }) => id !== userId) });
  if (seatOf(table, userId) === null) return refuse('nothing-to-leave');
  return table.phase === 'lobby' ? unseat(table, userId, context) : refuse('too-late');
}

export function unseat(lobby: LobbyTable, playerId: string, context: Context): Advance {
  const seats = without(lobby, ({ id }) => id === playerId);
  return seats ? become(reseated(lobby, seats, context)) : close({ ...lobby, players: [] }, { reason: 'empty' });
}

/** Some seat always changes, or the press would seem to have done nothing. Whose turn it is to sit out does not. */
export function shuffleSeats(lobby: LobbyTable, context: Context): Transition {
  if (lobby.players.length < MIN_PLAYERS) return refuse('too-few-players');
  const noted = bySeniority(lobby.players).map((player, seniority) => ({ ...player, seniority }));
  const players = shuffled(noted, context.random);
  const isSame = players.every(({ id }, seat) => seatOf(lobby, id) === seat);
  return isSame ? shuffleSeats(lobby, context) : become(changed(lobby, { players }, context));
}

export function handOver(lobby: LobbyTable, playerId: string, context: Context): Transition {
  if (!lobby.players.some(({ id, computer }) => id === playerId && !computer)) return refuse('illegal');
  return playerId === lobby.hostId ? refuse('already-done') : become(changed(lobby, { hostId: playerId }, context));
}

/** The host can press it too, to show that they are back. */
export function takeOver(lobby: LobbyTable, userId: string, context: Context): Transition {
  const mayTake = lobby.hostIdleAt === null || userId === lobby.hostId;
  return mayTake ? become(changed(lobby, { hostId: userId }, context)) : refuse('not-host');
}

/** A card that was dealt stays in play, so in a game the seat is only marked. */
export function leftServer(table: RunningTable, userId: string, context: Context): Advance {
  if (seatOf(table, userId) === null) return become(table);
  if (table.phase === 'lobby') return unseat(table, userId, context);
  const players = table.players.map((player) => (player.id === userId ? { ...player, gone: true } : player));
  const next = players.find(({ computer, gone }) => !computer && !gone);
  return become({ ...table, players, hostId: userId === table.hostId ? (next?.id ?? userId) : table.hostId });
}
