// The night of any table, dealt or with real cards. What to say next comes from the script's cues.
import type { Announced } from '../../rules/draws/draw.js';
import { cueAfterBreak, currentStep, isDawn, nextCue, stepCue, type Cue } from '../../script/cues.js';
import { scriptFor, takesNoTime } from '../../script/script.js';
import { beginDay } from '../day/day.js';
import { cardsOf } from './cards.js';
import { ASLEEP, carryOutPlans, lapse, wakeComputers } from './choices.js';
import { announcedAt, drawNight } from '../real-cards/answers.js';
import { say, timerAfter } from '../voice/speaking.js';
import {
  dealtPart,
  NO_PAUSES,
  seatingOf,
  type AnyNight,
  type DealTable,
  type LobbyTable,
  type NarratingTable,
} from '../state.js';
import { paused } from '../time/timer.js';
import { RESUME_PAUSE_MS, VOICE_PATIENCE_MS } from '../time/durations.js';
import { become, type Advance, type Context } from '../transition.js';

export function beginNight(table: DealTable | LobbyTable | NarratingTable, context: Context): Advance {
  const drawn = table.phase === 'deal' ? {} : drawNight(table, context);
  const { waitMs: _waitMs, ...run } = stepCue(scriptFor({ ...table, ...drawn }), 0);
  const night = { ...seatingOf(table), ...drawn, ...run, timer: table.timer };
  if (table.phase === 'deal') {
    const nightDrafts = table.players.map(() => ASLEEP);
    return goOn({ ...night, phase: 'night', ...dealtPart(table), nightDrafts }, context);
  }
  const said = table.phase === 'narrating' ? table.said : 0;
  const anew = { resumedIn: null, pauses: NO_PAUSES, lines: [] };
  return goOnWhenHeard({ ...night, ...anew, phase: 'narrating', stage: 'night', said }, context);
}

/** In a dealt game only the deadline leads here, so a call's length never depends on who was awake or what they did. */
export function endCue(night: AnyNight, context: Context): Advance {
  const ended = night.phase === 'night' ? lapse(night, context) : night;
  return giveCue(ended, nextCue(ended, toAnnounce(ended)), context);
}

/** The cues say each part of it only once its call is over. */
const toAnnounce = (night: AnyNight): Announced | undefined =>
  night.phase === 'night' ? cardsOf(night).night.announced : announcedAt(night);

export function giveCue(night: AnyNight, { waitMs, ...run }: Cue, context: Context): Advance {
  if (isDawn(run)) return beginDay(night, run.lines, context);
  const next = { ...night, ...run, timer: timerAfter(night, run.lines, waitMs, context) };
  if (next.phase === 'narrating') return say(next, run.lines);
  const planned = carryOutPlans(next);
  if (takesNoTime(currentStep(run))) return endCue(planned, context);
  const { table, effects } = say(planned, run.lines);
  return become(table, ...effects, ...wakeComputers(table));
}

export const goOn = (night: AnyNight, context: Context): Advance =>
  giveCue(night, cueAfterBreak(night, toAnnounce(night)), context);

/** Players with their eyes closed cannot tell that the voice has gone, so real cards wait for one that is on its way. */
export function goOnWhenHeard(night: AnyNight, context: Context): Advance {
  if (!night.realCards || night.voice.kind !== 'joining') return goOn(night, context);
  return become({ ...night, timer: paused(night.timer, context.now, VOICE_PATIENCE_MS) }, { type: 'hush' });
}

/** After a restart or an outage. Players of a dealt game get a moment to open their panels again. */
export function resumeNight(night: AnyNight, context: Context): Advance {
  if (night.realCards) return goOnWhenHeard(night, context);
  return become({ ...night, timer: paused(night.timer, context.now, RESUME_PAUSE_MS) });
}
