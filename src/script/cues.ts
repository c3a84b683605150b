// Runs a script: says what comes next, and for how long. It keeps no clock and needs no deal.
// What is `announced` is read only by an announcement's own step, and at dawn.
import type { Line } from '../i18n/spoken.js';
import type { Announced } from '../rules/draws/draw.js';
import { ALL_CALLS, type CallId } from '../rules/night/calls.js';
import { at } from '../rules/places.js';
import { huntReminder, told } from './announcements.js';
import { when } from './lines.js';
import { ordersAction } from './real-cards.js';
import { callsIn, takesNoTime, type Script, type ScriptStep } from './script.js';

/** How far a script has got. */
export interface ScriptRun {
  readonly script: Script;
  /** The index of the current step. */
  readonly position: number;
  /** A step is given, and then its eyes are closed. After a break, all eyes are closed before it is given. */
  readonly beat: 'settling' | 'call' | 'closing';
}

/** Lines to say, and the wait that follows them. */
export interface Cue extends ScriptRun {
  readonly lines: readonly Line[];
  readonly waitMs: number;
}

export const currentStep = ({ script, position }: ScriptRun): ScriptStep => at(script, position);
export const callsBegun = ({ script, position }: ScriptRun): CallId[] => callsIn(script.slice(0, position + 1));

/** The calls that are over when this step is: its own, and those after it that take no time. */
export function callsDue({ script, position }: ScriptRun): CallId[] {
  const next = script.findIndex((step, index) => index > position && !takesNoTime(step) && !step.tells);
  return script[position]?.call ? callsIn(script.slice(position, next)) : [];
}

/** The day begins with this cue, and none follows it. */
export const isDawn = (run: ScriptRun): boolean => currentStep(run).hour === 'dawn';

export function stepCue(script: Script, position: number, lastWords: readonly Line[] = [], announced?: Announced): Cue {
  const { before, waitMs, hour, closingMs } = told(at(script, position), announced);
  const reminder = hour === 'dawn' && closingMs > 0 ? huntReminder(announced) : [];
  return { script, position, beat: 'call', lines: [...lastWords, ...before, ...reminder], waitMs };
}

/** When the current cue's time is up, or it is skipped. */
export function nextCue(run: ScriptRun, announced?: Announced): Cue {
  const { script, position, beat } = run;
  const { after, closingMs } = told(currentStep(run), announced);
  if (beat === 'settling') return repeatedCue(run, announced);
  if (beat === 'closing') return stepCue(script, position + 1, [], announced);
  if (closingMs === 0 || after.length === 0) return stepCue(script, position + 1, after, announced);
  return { script, position, beat: 'closing', lines: after, waitMs: closingMs };
}

/** All of a call so far, in one cue. Nothing stops a real card from being swapped twice, so a warning comes first. */
export function repeatedCue(run: ScriptRun, announced?: Announced): Cue {
  const { script, position } = run;
  const steps = script.slice(startOfCall(run), position + 1).map((step) => told(step, announced));
  const warning = when(currentStep(run).closingMs > 0 && steps.some(mayAct), 'real.night.again');
  const lines = [...warning, ...steps.flatMap(({ before }) => before)];
  return { script, position, beat: 'call', lines, waitMs: steps.reduce((total, step) => total + step.waitMs, 0) };
}

/** A call that a break cut short is given in full. With real cards anyone's eyes may be open, so all are closed first. */
export function cueAfterBreak(run: ScriptRun, announced?: Announced): Cue {
  const { script, position, beat } = run;
  const { after, closingMs: waitMs } = told(currentStep(run), announced);
  if (waitMs === 0 || position === 0 || isDawn(run)) return stepCue(script, position, [], announced);
  return beat === 'closing'
    ? { script, position, beat, lines: [...after.slice(0, -1), 'real.night.close-all'], waitMs }
    : { script, position, beat: 'settling', lines: ['real.night.close-all'], waitMs };
}

/** Only a role's turn can be skipped, and never the words that close eyes. */
export const maySkip = (run: ScriptRun): boolean =>
  run.beat === 'call' && wakesSomeone(at(run.script, startOfCall(run)));

/** Every cue of a night that nobody pauses or skips. */
export function cuesOf(script: Script, announced?: Announced): Cue[] {
  const onFrom = (cue: Cue): Cue[] => [cue, ...(isDawn(cue) ? [] : onFrom(nextCue(cue, announced)))];
  return onFrom(stepCue(script, 0));
}

/** A step that wakes nobody and yet closes eyes is the second half of a call. */
export function startOfCall(run: ScriptRun): number {
  const step = currentStep(run);
  return !wakesSomeone(step) && step.after.length > 0 ? run.position - 1 : run.position;
}

export const wakesSomeone = ({ call, own }: ScriptStep): boolean => call !== null || own !== undefined;

const mayAct = ({ call, own, tells, variant, after }: ScriptStep): boolean =>
  own !== undefined ||
  (tells !== undefined && after.length > 0) ||
  ALL_CALLS.some((each) => each.id === call && ordersAction({ ...each, variant }));
