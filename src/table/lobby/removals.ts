// A removal keeps someone from a channel's tables until the evening is over, or a host undoes it.
import type { LobbyTable, RunningTable } from '../state.js';
import { become, refuse, type Context, type Transition } from '../transition.js';
import { changed } from './lobby.js';
import { isRemoved, peopleAt, withoutRemoval } from './queue.js';
import { leave, unseat } from './seats.js';

/** As many as one menu holds. Past that, the oldest lapses. */
export const MOST_REMOVED = 25;

export function removePlayer(lobby: LobbyTable, playerId: string, context: Context): Transition {
  if (![...lobby.players, ...lobby.queue].some(({ id }) => id === playerId)) return refuse('already-done');
  const person = peopleAt(lobby).filter(({ id }) => id === playerId);
  const removed = [...lobby.removed, ...person].slice(-MOST_REMOVED);
  const { table, effects } = unseat({ ...lobby, removed }, playerId, context);
  return become(table.phase === 'lobby' ? { ...table, hasJustRemoved: person.length > 0 } : table, ...effects);
}

/** It seats nobody: they may have gone to another table. */
export function readmit(lobby: LobbyTable, playerId: string, context: Context): Transition {
  if (!isRemoved(lobby, playerId)) return refuse('already-done');
  return become(changed(withoutRemoval(lobby, playerId), {}, context));
}

/** A removal is stored by the user's id, so it cannot outlast their being forgotten. */
export function forget(table: RunningTable, userId: string, context: Context): Transition {
  return isRemoved(table, userId) ? become(withoutRemoval(table, userId)) : leave(table, userId, context);
}
