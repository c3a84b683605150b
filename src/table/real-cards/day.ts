import { seatingOf, type NarratedDay, type NarratedNight, type NarratingTable } from '../state.js';
import { timeLeft, timerUntil } from '../timer.js';
import { LOBBY_IDLE_MS, MINUTE } from '../timing.js';
import { become, type Advance, type Context } from '../transition.js';
import { warningLine, warningsWithin } from '../warnings.js';
import { say } from './speaking.js';

/** The dawn's words stay on the table. */
export function beginDay(night: NarratedNight, { now }: Context): Advance {
  const lengthMs = night.options.dayMinutes * MINUTE;
  const timer = timerUntil(now + lengthMs);
  return become({ ...sharedPart(night), stage: 'day', timer, warnings: warningsWithin(lengthMs), extensions: 0 });
}

export function passDayTime(day: NarratedDay, context: Context): Advance {
  if (timeLeft(day.timer, context.now) === 0) return count(day, context);
  const [warning, ...warnings] = day.warnings;
  const lines = [warningLine(warning)];
  return become({ ...day, lines, warnings, said: day.said + 1 }, { type: 'say', lines });
}

export function count(table: NarratingTable, context: Context): Advance {
  return say({ ...sharedPart(table), stage: 'count' }, ['real.day.vote'], 0, context);
}

/** The table waits for another game, as a lobby would. */
export function finish(table: NarratingTable, { now }: Context): Advance {
  return become({ ...sharedPart(table), stage: 'over', timer: timerUntil(now + LOBBY_IDLE_MS) });
}

function sharedPart(table: NarratingTable): Omit<NarratingTable, 'stage'> {
  const { phase, lines, said, timer } = table;
  return { ...seatingOf(table), resumedIn: null, phase, lines, said: said + 1, timer };
}
