import { callsFor, stepsOf, type Call, type CallId } from '../rules/calls.js';
import type { Deck } from '../rules/deck.js';
import { at } from '../rules/places.js';
import type { Line } from '../i18n/spoken.js';
import type { GameOptions } from './options.js';
import type { Seating } from './state.js';
import { timerToAnswer, type Timer } from './timer.js';
import { SECOND, speakingMs } from './timing.js';
import type { Context } from './transition.js';

/** Words to say, and a wait. The words are fragments, each recorded apart, and said back to back. */
export interface ScriptStep {
  readonly phase: 'dusk' | 'night';
  /** Null for a step that wakes nobody, such as the opening. */
  readonly call: CallId | null;
  readonly before: readonly Line[];
  readonly waitMs: number;
  readonly after: readonly Line[];
}

/** All that the Locutor says until dawn. It is made from the deck and the options alone, so it is public. */
export type Script = readonly ScriptStep[];

/** A script under way. It needs no deal. */
export interface ScriptRun {
  readonly script: Script;
  /** The index of the current step. */
  readonly position: number;
  /** What was said last. */
  readonly lines: readonly Line[];
  readonly timer: Timer;
}

type Progress = Pick<ScriptRun, 'script' | 'position'>;

const SUNSET: ScriptStep = { phase: 'dusk', call: null, before: ['dusk'], waitMs: 0, after: [] };
const OPENING: ScriptStep = { phase: 'night', call: null, before: ['opening'], waitMs: 0, after: [] };

export function scriptFor(deck: Deck, options: GameOptions, order: readonly Call[] = callsFor(deck)): Script {
  const calls = order.map((call): ScriptStep => ({
    phase: call.dusk ? 'dusk' : 'night',
    call: call.id,
    before: [wakingLine(call, options)],
    waitMs: stepsOf(call, deck) * options.roleSeconds * SECOND,
    after: options.shortCalls ? [] : [`sleep.${call.id}`],
  }));
  const dusk = calls.filter(({ phase }) => phase === 'dusk');
  return [...(dusk.length > 0 ? [SUNSET, ...dusk] : []), OPENING, ...calls.slice(dusk.length)];
}

function wakingLine({ id }: Call, { shortCalls, loneWolf }: GameOptions): Line {
  if (shortCalls) return `short.${id}`;
  return id === 'werewolf' && !loneWolf ? 'call.werewolf-no-look' : `call.${id}`;
}

export const currentStep = ({ script, position }: Progress): ScriptStep => at(script, position);
export const isLastStep = ({ script, position }: Progress): boolean => position === script.length - 1;
export const callsIn = (steps: Script): CallId[] => steps.flatMap(({ call }) => call ?? []);
export const callsBegun = ({ script, position }: Progress): CallId[] => callsIn(script.slice(0, position + 1));

/** Gives the current step from its start, after the last words of the one before. */
export function runStep(table: Seating & Progress, lastWords: readonly Line[], context: Context): ScriptRun {
  const { script, position } = table;
  const { before, waitMs } = currentStep(table);
  const lines = [...lastWords, ...before];
  return { script, position, lines, timer: timerToAnswer(context.now + speakingMs(table, lines, context), waitMs) };
}
