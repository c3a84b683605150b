import { boardAfter, standOf, type BoardMove } from '../../rules/day/board.js';
import type { Board } from '../../rules/day/knowledge.js';
import type { Seat } from '../../rules/places.js';
import { shuffled } from '../../rules/random.js';
import { announce } from './announcements.js';
import { spokeLast } from './board.js';
import { ROUNDS } from './rounds.js';
import { seatsWhere, type ComputerTurn, type DayTable, type Seating } from '../state.js';
import { timeLeft } from '../time/timer.js';
import { SECOND } from '../../lib/time.js';
import { THINKING_MS } from '../time/durations.js';
import { become, type Context, type Transition } from '../transition.js';

// When a computer player has its turns. That follows from the board and from chance, never from a card.

/** A claim gets the time that the Locutor needs to say it. */
const OPENING = [
  { round: ROUNDS.claim, paceMs: 5 * SECOND },
  { round: ROUNDS.stand, paceMs: 3 * SECOND },
  { round: ROUNDS.reply, paceMs: SECOND },
];
/** The opening is over this far into the day, however many computer players there are. */
const OPENING_SHARE_OF_DAY = 0.7;
/** A reply begins between these times after a change, so that several quick taps get one reply. */
const REPLY_MS = { least: 2 * SECOND, most: 8 * SECOND };
/** How often computers' own tokens can set them thinking again, before someone says something new. */
const ECHOES = 3;

const computersAt = (table: Seating): Seat[] => seatsWhere(table, (player) => player.computer);

export function planOpening(table: Seating, dayMs: number, { random }: Context): ComputerTurn[] {
  const turns = OPENING.flatMap((part) => shuffled(computersAt(table), random).map((seat) => ({ ...part, seat })));
  const scale = Math.min(1, (dayMs * OPENING_SHARE_OF_DAY) / turns.reduce((sum, { paceMs }) => sum + paceMs, 0));
  let leftMs = dayMs;
  return turns.map(({ seat, round, paceMs }) => {
    const slotMs = Math.floor(paceMs * scale);
    leftMs -= slotMs;
    return { seat, round, leftMs: leftMs + random(Math.ceil(slotMs / 3)) };
  });
}

/** Whether a computer player has yet to claim, or to take its first stand. */
export const isOpening = ({ computerTurns }: DayTable): boolean =>
  computerTurns.some(({ round }) => round === ROUNDS.claim || round === ROUNDS.stand);

/** A person's move on the board, with the computer players' turns to answer it. */
export function overhear(before: DayTable, seat: Seat, move: Transition, context: Context): Transition {
  if ('refusal' in move || move.table.phase !== 'day') return move;
  const { table: day, effects } = move;
  const isNews = hasNewClaim(before.board, day.board, seat) || hasNewStand(before.board, day.board, seat);
  return isNews ? become(listen(day, context), ...effects) : move;
}

/** A computer changes its story twice at most, and its tokens are answered `ECHOES` times, so the talk dies down. */
export function computerSpeaks(before: DayTable, seat: Seat, move: BoardMove, context: Context): Transition {
  const board = boardAfter(before.board, seat, move);
  const disputesOf = ({ remarks }: Board): readonly Seat[] => remarks?.[seat]?.disputes ?? [];
  const answers = disputesOf(board).some((other) => !disputesOf(before.board).includes(other));
  const saysMore = move.claim !== null || answers || hasNewStand(before.board, board, seat);
  const day = { ...before, board: saysMore ? spokeLast(board, seat) : board };
  if (move.claim) {
    const isNewRole = move.claim.role !== before.board.claims[seat]?.role;
    return become(listen(isNewRole ? announce(day, seat, context) : day, context, seat));
  }
  const { echoes = ECHOES } = day;
  if (!hasNewStand(before.board, day.board, seat) || isOpening(day) || echoes === 0) return become(day);
  const heard = listen(day, context, seat);
  return become({ ...heard, echoes: heard.computerTurns.length > day.computerTurns.length ? echoes - 1 : echoes });
}

/** Gives a turn soon to each computer player that has claimed and has none coming. */
export function listen(day: DayTable, { now, random }: Context, speaker?: Seat): DayTable {
  const leftMs = timeLeft(day.timer, now);
  const latestMs = Math.min(REPLY_MS.most, leftMs - 2 * THINKING_MS);
  const turnsOf = (seat: Seat): ComputerTurn[] => day.computerTurns.filter((turn) => turn.seat === seat);
  const listeners = computersAt(day).filter(
    (seat) =>
      seat !== speaker &&
      !turnsOf(seat).some((turn) => turn.round === ROUNDS.claim || leftMs - turn.leftMs <= latestMs),
  );
  if (computersAt(day).length === 0 || latestMs <= 0) return day;

  const soonestMs = Math.min(REPLY_MS.least, latestMs / 2);
  const slotMs = (latestMs - soonestMs) / listeners.length;
  const replies = shuffled(listeners, random).map((seat, index) => ({
    seat,
    round: turnsOf(seat).some(({ round }) => round === ROUNDS.stand) ? ROUNDS.interruption : ROUNDS.reply,
    leftMs: leftMs - Math.floor(soonestMs + index * slotMs) - random(Math.ceil(slotMs / 2)),
  }));
  const computerTurns = [...day.computerTurns, ...replies].sort((a, b) => b.leftMs - a.leftMs);
  return { ...day, computerTurns, echoes: ECHOES };
}

const hasNewClaim = (before: Board, after: Board, seat: Seat): boolean => before.claims[seat] !== after.claims[seat];
const hasNewStand = (before: Board, after: Board, seat: Seat): boolean =>
  standOf(before, seat) !== standOf(after, seat);
