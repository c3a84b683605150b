import { MAX_PLAYERS } from '../../rules/places.js';
import { close } from '../ending.js';
import { changed, reseated } from './lobby.js';
import { hasRoom, isQueued, LONGEST_QUEUE, peopleAt, seatQueue, without } from './queue.js';
import { seatOf, type LobbyTable, type Player, type RunningTable } from '../state.js';
import { become, refuse, type Advance, type Context, type Transition } from '../transition.js';

/** A seat if there is one to be had now, and otherwise a place in the queue. */
export function join(table: RunningTable, player: Player, context: Context): Transition {
  if (seatOf(table, player.id) !== null) return refuse('already-seated');
  if (isQueued(table, player.id)) return refuse('already-queued');
  if (table.phase === 'lobby' && hasRoom(table)) {
    const isFull = table.players.length >= MAX_PLAYERS;
    const seats = isFull ? seatQueue({ ...table, queue: [player] }) : { players: [...table.players, player] };
    return become(reseated(table, seats, context));
  }
  if (table.queue.length >= LONGEST_QUEUE) return refuse('queue-full');
  const wasRemoved = table.phase === 'lobby' && table.removed?.id === player.id;
  return become({ ...(wasRemoved ? { ...table, removed: null } : table), queue: [...table.queue, player] });
}

/** The queue can be left at any time, and a seat only between games. */
export function leave(table: RunningTable, userId: string, context: Context): Transition {
  if (isQueued(table, userId)) return become({ ...table, queue: table.queue.filter(({ id }) => id !== userId) });
  if (table.phase === 'lobby' && table.removed?.id === userId) return become({ ...table, removed: null });
  if (seatOf(table, userId) === null) return refuse('nothing-to-leave');
  return table.phase === 'lobby' ? unseat(table, userId, context) : refuse('too-late');
}

export function removePlayer(lobby: LobbyTable, playerId: string, context: Context): Transition {
  if (seatOf(lobby, playerId) === null && !isQueued(lobby, playerId)) return refuse('already-done');
  const removed = peopleAt(lobby).find(({ id }) => id === playerId) ?? null;
  const { table, effects } = unseat(lobby, playerId, context);
  return become(table.phase === 'lobby' ? { ...table, removed } : table, ...effects);
}

function unseat(lobby: LobbyTable, playerId: string, context: Context): Advance {
  const seats = without(lobby, ({ id }) => id === playerId);
  return seats ? become(reseated(lobby, seats, context)) : close({ ...lobby, players: [] }, { reason: 'empty' });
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
