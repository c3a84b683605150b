// Who plays the next game, when more people want to than there are seats.
import { at } from '../../rules/places.js';
import type { ClosedTable, Player, ResultTable } from '../state.js';
import { NO_SEATS, seatQueue, without, type Seats } from './queue.js';

/** Those who have played longest come first. Whoever sat down since the last shuffle is still in order, at the end. */
export function bySeniority(players: readonly Player[]): Player[] {
  const noted = players.filter(({ seniority }) => seniority !== undefined);
  const since = players.filter((player) => !noted.includes(player));
  return [...noted.sort((a, b) => (a.seniority ?? 0) - (b.seniority ?? 0)), ...since];
}

/**
 * As many sit out as are waiting, of those who `played`: first the `idle`, who go to the very back of the queue, and
 * then those who have played longest. The host stays to start the game, unless the host was idle.
 */
export function rotate(seats: Seats, played: readonly Player[] = seats.players, idle: readonly Player[] = []): Seats {
  const { hostId, players, queue } = seatQueue(seats);
  const inTurn = bySeniority(players).filter((player) => played.includes(player));
  const idlers = inTurn.filter((player) => idle.includes(player)).slice(0, queue.length);
  const others = inTurn.filter((player) => !idle.includes(player) && player.id !== hostId);
  const out = [...others.slice(0, queue.length - idlers.length), ...idlers];
  const next = seatQueue({
    hostId,
    players: players.filter((player) => !out.includes(player)),
    queue: [...queue, ...out.map(({ seniority: _seniority, ...player }) => player)],
  });
  if (!out.some(({ id }) => id === hostId)) return next;
  return { ...next, hostId: (next.players.find((player) => !idle.includes(player)) ?? at(next.players, 0)).id };
}

/** Nobody has had a turn at a game with no result, so nobody sits out for it. */
export function nextSeats(table: ResultTable | ClosedTable): Seats {
  const seats = without(table, ({ gone = false }) => gone) ?? NO_SEATS;
  if (table.phase === 'closed') return seats;
  return rotate(
    seats,
    table.players,
    table.idle.map((seat) => at(table.players, seat)),
  );
}
