import { goOnTalking } from '../day/day.js';
import { nightfallIfReady, sendCards } from '../deal.js';
import { goOn, goOnWhenHeard } from '../night/night.js';
import { isDay, isNight, isPaused, majorityOf, type RunningTable, type Seating } from '../state.js';
import { leftWithin, paused, unpaused } from './timer.js';
import { MINUTE } from '../../lib/time.js';
import { RESUME_PAUSE_MS } from './durations.js';
import { become, refuse, type Advance, type Context, type Transition } from '../transition.js';
import { askComputers, countDown } from '../vote/vote.js';

export const LONGEST_PAUSE_MS = 10 * MINUTE;
/** Both limits are needed: a call is given again after each pause, however short it was. */
export const PAUSES_PER_PLAYER = 4;
const PAUSE_MS_PER_GAME = 30 * MINUTE;

export const anyoneMayPause = ({ serverSettings }: Seating): boolean => !serverSettings?.hostPauses;

export function pause(table: RunningTable, by: string, { now }: Context): Transition {
  const { takenBy, spentMs } = table.pauses;
  if (isPaused(table)) return refuse('paused');
  if (spentMs >= PAUSE_MS_PER_GAME) return refuse('no-pause-time');
  // With real cards, one person pauses for the whole table.
  if (!table.realCards && takenBy.filter((id) => id === by).length >= PAUSES_PER_PLAYER)
    return refuse('no-pauses-left');
  const lengthMs = Math.min(LONGEST_PAUSE_MS, PAUSE_MS_PER_GAME - spentMs);
  const pauses = { current: { by, resumers: [] }, takenBy: [...takenBy, by], spentMs: spentMs + lengthMs };
  return become({ ...table, pauses, timer: paused(table.timer, now, lengthMs) }, { type: 'hush' });
}

/** The one who paused and the host resume at once. Anyone else counts toward a majority. */
export function askToResume(table: RunningTable, by: string, hosts: boolean, context: Context): Transition {
  const { current } = table.pauses;
  if (!current) return refuse('already-done');
  const resumers = [...new Set([...current.resumers, by])];
  if (hosts || by === current.by || resumers.length >= majorityOf(table)) return endPause(table, context);
  if (current.resumers.includes(by)) return refuse('asked-to-resume');
  return become({ ...table, pauses: { ...table.pauses, current: { ...current, resumers } } });
}

/** An interrupted call or count is given again in full, and computer players are asked again. */
export function endPause(table: RunningTable, context: Context): Advance {
  const { now } = context;
  const unspentMs = isPaused(table) ? Math.max(0, table.timer.endsAt - now) : 0;
  const pauses = { ...table.pauses, current: null, spentMs: Math.max(0, table.pauses.spentMs - unspentMs) };
  const running = { ...table, pauses, timer: unpaused(table.timer, now, RESUME_PAUSE_MS) };
  // Where nobody had paused, it is a wait for the voice or the panels that has run out.
  if (isNight(running)) return (isPaused(table) ? goOnWhenHeard : goOn)(running, context);
  if (isDay(running)) return goOnTalking(running, context);
  if (running.phase === 'deal') return nightfallIfReady(running, context);
  if (running.phase !== 'vote') return become(running);
  return running.open ? become(running, ...askComputers(running)) : countDown(running, context);
}

/** A restart or an outage leaves a pause as it was. One that ran out meanwhile lasts until the voice can be back. */
export function keepPause(table: RunningTable, { now }: Context): Advance {
  const leftMs = leftWithin(table.timer, now, RESUME_PAUSE_MS, LONGEST_PAUSE_MS);
  const timer = { ...table.timer, endsAt: now + leftMs };
  return become({ ...table, timer }, ...(table.phase === 'deal' ? sendCards(table) : []));
}
