import { claimLines } from '../../i18n/spoken.js';
import { at, type Seat } from '../../rules/places.js';
import { speakingMs } from '../voice/speaking.js';
import type { DayTable } from '../state.js';
import { timeLeft } from '../time/timer.js';
import { become, type Advance, type Context } from '../transition.js';

/** Puts a computer player's claim in line for the Locutor, since people who are talking do not watch the board. */
export function announce(day: DayTable, seat: Seat, { now }: Context): DayTable {
  const { unsaid = [], voiceFreeAtLeftMs = Infinity } = day;
  if (!day.options.sayClaims || day.voice.kind !== 'speaking' || unsaid.includes(seat)) return day;
  return {
    ...day,
    unsaid: [...unsaid, seat],
    voiceFreeAtLeftMs: Math.min(voiceFreeAtLeftMs, timeLeft(day.timer, now)),
  };
}

/** How much of the day is left when the next claim can be said. 0 if none waits. */
export const nextAnnouncement = ({ unsaid = [], voiceFreeAtLeftMs = 0 }: DayTable): number =>
  unsaid.length > 0 ? voiceFreeAtLeftMs : 0;

/** A claim that would run into a warning waits until after it. One that would run into the vote is not said. */
export function sayNextClaim(day: DayTable, context: Context): Advance {
  const [seat = 0, ...unsaid] = day.unsaid ?? [];
  const claim = day.board.claims[seat];
  const lines = claim ? claimLines(at(day.players, seat).name, claim.role) : [];
  const endsAtLeftMs = timeLeft(day.timer, context.now) - speakingMs(day, lines, context);
  const [warning] = day.warnings;
  if (warning !== undefined && endsAtLeftMs < warning) return become({ ...day, voiceFreeAtLeftMs: warning });
  if (endsAtLeftMs < 0 || lines.length === 0) return become({ ...day, unsaid });
  return become({ ...day, unsaid, voiceFreeAtLeftMs: endsAtLeftMs }, { type: 'say', lines });
}
