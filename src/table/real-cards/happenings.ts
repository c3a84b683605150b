import { withLastMinute } from '../day-length.js';
import { close } from '../ending.js';
import type { Narration } from '../narration.js';
import { pause } from '../pause.js';
import { isPaused, type NarratingTable } from '../state.js';
import { dueAt } from '../timer.js';
import { become, type Advance, type Context } from '../transition.js';
import { finish, passDayTime } from './day.js';
import { fellSilent, goOnWhenHeard, nextBeat } from './night.js';

export function deadlineOfNarration(table: NarratingTable): number {
  const warning = table.stage === 'day' && !isPaused(table) ? table.warnings[0] : undefined;
  return dueAt(table.timer) - (warning ?? 0);
}

export function expireNarration(table: NarratingTable, context: Context): Advance {
  switch (table.stage) {
    case 'night':
      return nextBeat(table, context);
    case 'day':
      return passDayTime(table, context);
    case 'count':
      return finish(table, context);
    case 'over':
      return close(table, { reason: 'idle' });
  }
}

/** After a restart. A count that was cut gives way to a last minute, like a day that ran out meanwhile. */
export function resumeNarration(table: NarratingTable, context: Context): Advance {
  if (table.stage === 'night') return goOnWhenHeard(table, context);
  if (table.stage === 'over') return finish(table, context);
  const day =
    table.stage === 'day' ? table : { ...table, stage: 'day' as const, lines: [], warnings: [], extensions: 0 };
  return become(withLastMinute(day, context));
}

/** The table has the new narration already. */
export function noticeVoice(table: NarratingTable, before: Narration, context: Context): Advance {
  if (table.stage !== 'night' || isPaused(table) || table.narration.kind === before.kind) return become(table);
  const stopped = fellSilent(table, before) ? pause(table, table.hostId, context) : null;
  return stopped && 'table' in stopped ? stopped : goOnWhenHeard(table, context);
}
