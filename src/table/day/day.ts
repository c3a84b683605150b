import { emptyBoard } from '../../rules/day/board.js';
import type { Seat } from '../../rules/places.js';
import type { Line } from '../../i18n/spoken.js';
import { warningLine, warningsWithin } from '../../script/warnings.js';
import { nextAnnouncement, sayNextClaim } from './announcements.js';
import { isOpening, listen, planOpening } from './computer-talk.js';
import { dayLengthMs } from './length.js';
import { count } from '../real-cards/count.js';
import { say, speakingMs } from '../voice/speaking.js';
import {
  dealtPart,
  majorityOf,
  narratingPart,
  seatingOf,
  seatsWhere,
  type AnyDay,
  type AnyNight,
  type DayTable,
} from '../state.js';
import { timeLeft, timerUntil } from '../time/timer.js';
import { become, refuse, type Advance, type Context, type Effect, type Transition } from '../transition.js';
import { beginVote } from '../vote/vote.js';

/** The day's time runs from the end of the dawn's words. */
export function beginDay(night: AnyNight, lines: readonly Line[], context: Context): Advance {
  const lengthMs = dayLengthMs(night);
  const timer = timerUntil(context.now + speakingMs(night, lines, context) + lengthMs);
  const clock = { lines, timer, warnings: warningsWithin(lengthMs), extensions: 0 };
  if (night.phase === 'narrating')
    return say({ ...narratingPart(night), ...clock, stage: 'day', announced: night.toAnnounce }, lines);
  const day: DayTable = {
    ...seatingOf(night),
    ...clock,
    phase: 'day',
    ...dealtPart(night),
    board: { ...emptyBoard(night.players), people: seatsWhere(night, (player) => !player.computer) },
    drafts: night.players.map(() => null),
    impatient: [],
    computerTurns: planOpening(night, lengthMs, context),
  };
  return say(day, lines);
}

export function deadlineOfDay(day: AnyDay): number {
  const computersMs = day.phase === 'day' ? Math.max(day.computerTurns[0]?.leftMs ?? 0, nextAnnouncement(day)) : 0;
  return day.timer.endsAt - Math.max(day.warnings[0] ?? 0, computersMs);
}

export function passDayTime(day: AnyDay, context: Context): Advance {
  const leftMs = timeLeft(day.timer, context.now);
  if (leftMs === 0) return day.phase === 'day' ? beginVote(day, context) : count(day, context);
  const [warning = 0, ...warnings] = day.warnings;
  const lines = [warningLine(warning)];
  if (day.phase === 'narrating') return say({ ...day, warnings }, lines);
  const [turn, ...laterTurns] = day.computerTurns;
  if (turn && turn.leftMs >= leftMs) {
    const effect: Effect = { type: 'computer-speaks', seat: turn.seat, round: turn.round };
    return become({ ...day, computerTurns: laterTurns }, effect);
  }
  if (warning < leftMs) return sayNextClaim(day, context);
  return say({ ...day, warnings, voiceFreeAtLeftMs: leftMs - speakingMs(day, lines, context) }, lines);
}

/** After a break, computer players look at the board again. */
export const goOnTalking = (day: AnyDay, context: Context): Advance =>
  become(day.phase === 'day' ? listen(day, context) : day);

export function callVote(day: DayTable, seat: Seat, context: Context): Transition {
  if (day.impatient.includes(seat)) return refuse('asked-to-vote');
  // With nobody else to agree, one slip of the finger would end the day.
  if (majorityOf(day) === 1 && isOpening(day)) return refuse('computers-speaking');
  const next = { ...day, impatient: [...day.impatient, seat] };
  return next.impatient.length >= majorityOf(day) ? beginVote(next, context) : become(next);
}

export function keepTalking(day: DayTable, seat: Seat): Transition {
  if (!day.impatient.includes(seat)) return refuse('already-done');
  return become({ ...day, impatient: day.impatient.filter((other) => other !== seat) });
}
