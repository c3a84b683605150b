// People who hold a game up: going on without them at the deal and at the vote, and noting who did nothing at all.
import { at, type Seat } from '../rules/places.js';
import { beginResult } from './ending.js';
import { beginNight } from './night/night.js';
import { seatOf, seatsWhere, type DealTable, type Table, type VoteTable } from './state.js';
import { awaitsShowing } from './time/timer.js';
import { refuse, type Context, type Transition } from './transition.js';

type AwaitingTable = DealTable | VoteTable;

export const isAwaiting = (table: Table): table is AwaitingTable => table.phase === 'deal' || table.phase === 'vote';

/** Who has yet to look or to vote, which is public. */
export function awaitedSeats(table: AwaitingTable): Seat[] {
  return seatsWhere(table, (_, seat) => (table.phase === 'deal' ? !table.ready.includes(seat) : !table.ballots[seat]));
}

/** At least half of the people must have acted, so that no host can settle a vote alone. */
function waitsForFew(table: AwaitingTable): boolean {
  const isRunning = table.timer.kind === 'running' && !awaitsShowing(table.timer);
  const late = awaitedSeats(table).filter((seat) => !at(table.players, seat).computer).length;
  return isRunning && late > 0 && 2 * late <= seatsWhere(table, (player) => !player.computer).length;
}

/** When the table is to offer going on. Null if it has, or has no reason to. */
export function overdueAt(table: AwaitingTable): number | null {
  return table.overdueAtLeftMs !== null && waitsForFew(table) ? table.timer.endsAt - table.overdueAtLeftMs : null;
}

export const isOverdue = (table: Table): boolean =>
  isAwaiting(table) && table.overdueAtLeftMs === null && waitsForFew(table);

/** It is for the host. Where the host is among the awaited, it is for everyone who has acted. */
export function decidesOnWaiting(awaited: readonly Seat[], hostSeat: Seat | null, seat: Seat): boolean {
  return !awaited.includes(seat) && (hostSeat === null || hostSeat === seat || awaited.includes(hostSeat));
}

/** `seat` is null for a manager who is not playing. */
export function stopWaiting(table: AwaitingTable, seat: Seat | null, hosts: boolean, context: Context): Transition {
  const awaited = awaitedSeats(table);
  if (seat !== null && awaited.includes(seat)) return refuse('awaited');
  const decides = hosts || (seat !== null && decidesOnWaiting(awaited, seatOf(table, table.hostId), seat));
  if (!decides) return refuse('not-host');
  if (!isOverdue(table)) return refuse(awaited.length === 0 ? 'already-done' : 'not-overdue');
  return table.phase === 'deal' ? beginNight(table, context) : beginResult(table, context);
}

/** Any move counts, so that no card makes its holder more of an idler than another. */
export function withActivePlayer(table: Table, userId: string): Table {
  if (!('idle' in table)) return table;
  const idle = table.idle.filter((seat) => at(table.players, seat).id !== userId);
  return idle.length === table.idle.length ? table : { ...table, idle };
}
