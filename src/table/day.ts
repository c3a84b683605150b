import { emptyBoard } from '../rules/board.js';
import type { Seat } from '../rules/places.js';
import type { Line } from '../i18n/spoken.js';
import { nextAnnouncement, sayNextClaim } from './announcements.js';
import { isOpening, listen, planOpening } from './computer-talk.js';
import { withLastMinute } from './day-length.js';
import { majorityOf, seatingOf, seatsWhere, type DayTable, type NightTable } from './state.js';
import { timeLeft, timerUntil } from './timer.js';
import { MINUTE, speakingMs } from './timing.js';
import { become, refuse, type Advance, type Context, type Effect, type Transition } from './transition.js';
import { beginVote } from './vote.js';
import { warningLine, warningsWithin } from './warnings.js';

export function beginDay(table: NightTable, before: readonly Line[], context: Context): Advance {
  const lines: Line[] = [...before, 'dawn'];
  const startsAt = context.now + speakingMs(table, lines, context);
  const lengthMs = table.options.dayMinutes * MINUTE;
  const day: DayTable = {
    ...seatingOf(table),
    phase: 'day',
    secrets: table.secrets,
    lines,
    timer: timerUntil(startsAt + lengthMs),
    warnings: warningsWithin(lengthMs),
    extensions: 0,
    board: { ...emptyBoard(table.players), people: seatsWhere(table, (player) => !player.computer) },
    drafts: table.players.map(() => null),
    impatient: [],
    computerTurns: planOpening(table, lengthMs, context),
  };
  return become(day, { type: 'say', lines });
}

export function deadlineOfDay(day: DayTable): number {
  const { timer, warnings, computerTurns } = day;
  return timer.endsAt - Math.max(warnings[0] ?? 0, computerTurns[0]?.leftMs ?? 0, nextAnnouncement(day));
}

export function passDayTime(day: DayTable, context: Context): Advance {
  const leftMs = timeLeft(day.timer, context.now);
  if (leftMs === 0) return beginVote(day, context);
  const [turn, ...laterTurns] = day.computerTurns;
  if (turn && turn.leftMs >= leftMs) {
    const effect: Effect = { type: 'computer-speaks', seat: turn.seat, round: turn.round };
    return become({ ...day, computerTurns: laterTurns }, effect);
  }
  const [warning, ...warnings] = day.warnings;
  if (warning === undefined || warning < leftMs) return sayNextClaim(day, context);
  const lines = [warningLine(warning)];
  const voiceFreeAtLeftMs = leftMs - speakingMs(day, lines, context);
  return become({ ...day, lines, warnings, voiceFreeAtLeftMs }, { type: 'say', lines });
}

export function resumeDay(day: DayTable, context: Context): Advance {
  return become(listen(withLastMinute(day, context), context));
}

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
