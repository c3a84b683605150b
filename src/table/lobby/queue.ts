import { MAX_PLAYERS } from '../../rules/places.js';
import type { Player, Seating } from '../state.js';

/** With a full table, everyone still fits in one menu. */
export const LONGEST_QUEUE = 15;

export type Seats = Pick<Seating, 'hostId' | 'players' | 'queue'>;

/** A table that everyone has left. It is kept too, or an older result would seat them all again. */
export const NO_SEATS: Seats = { hostId: '', players: [], queue: [] };

export const isQueued = ({ queue }: Pick<Seats, 'queue'>, userId: string): boolean =>
  queue.some(({ id }) => id === userId);

export const isRemoved = ({ removed }: Pick<Seating, 'removed'>, userId: string): boolean =>
  removed.some(({ id }) => id === userId);

export function withoutRemoval<T extends Pick<Seating, 'removed'>>(table: T, userId: string): T {
  const removed = table.removed.filter(({ id }) => id !== userId);
  return { ...table, removed, ...('hasJustRemoved' in table && { hasJustRemoved: false }) };
}

/** Everyone who is at the table or waits for it, but for computer players. */
export function peopleAt({ players, queue }: Omit<Seats, 'hostId'>): Player[] {
  return [...players, ...queue].filter((player) => !player.computer);
}

/** Everyone whose id and name a table holds. */
export function peopleNamedBy(table: Pick<Seating, 'players' | 'queue' | 'removed'>): Player[] {
  return [...peopleAt(table), ...table.removed];
}

/** A computer player's seat counts as free. */
export function hasRoom({ players }: Pick<Seats, 'players'>): boolean {
  return players.filter((player) => !player.computer).length < MAX_PLAYERS;
}

/** Those who wait take computers' seats first, and then free ones. */
export function seatQueue({ hostId, players, queue }: Seats): Seats {
  const [next, ...rest] = queue;
  if (!next || !hasRoom({ players })) return { hostId, players, queue };
  const computer = players.findLast((player) => player.computer);
  return seatQueue({ hostId, players: [...players.filter((player) => player !== computer), next], queue: rest });
}

/** Takes people away, fills their seats from the queue, and finds a host if need be. Null if nobody is left. */
export function without(seats: Seats, isGone: (player: Player) => boolean): Seats | null {
  const stays = (player: Player): boolean => !isGone(player);
  const left = seatQueue({ ...seats, players: seats.players.filter(stays), queue: seats.queue.filter(stays) });
  const people = left.players.filter((player) => !player.computer);
  const host = people.find(({ id }) => id === seats.hostId) ?? people[0];
  return host ? { ...left, hostId: host.id } : null;
}
