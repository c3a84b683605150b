import type { Line } from '../i18n/spoken.js';
import { SECOND } from '../lib/time.js';
import type { Announced, Draw } from '../rules/draws/draw.js';
import { callsFor, type Call, type CallId } from '../rules/night/calls.js';
import type { Deck } from '../rules/deck/deck.js';
import { setUp } from '../rules/night/setup.js';
import { withAnnouncement, type Telling } from './announcements.js';
import { atOnceSteps } from './at-once.js';
import { drawLines, waitAt, withSomeDraw } from './draws.js';
import { lessonFor } from './lesson.js';
import { stepOf } from './lines.js';
import { realCardsCall, realCardsDawn, realCardsDusk, realCardsNudge } from './real-cards.js';

/** Between telling players to close their eyes and waking the next, so that they do not see each other. */
const EYES_CLOSING_MS = 2 * SECOND;
const NUDGE_MS = 4 * SECOND;

/** Words to say, a wait, and the words that end it. Each line is recorded apart, and they are said back to back. */
export interface CallStep {
  /** Null for a step that wakes nobody, such as the opening. */
  readonly call: CallId | null;
  /** It wakes a role that a group made up, with this index among theirs. Its words are said after `before`. */
  readonly own?: number;
  /** The answer given at this step is announced at the next. */
  readonly announces?: keyof Announced;
  /** The step is an announcement, whose words a cue puts in. */
  readonly tells?: Telling;
  /** Its call's draw. */
  readonly variant?: Draw;
  readonly before: readonly Line[];
  readonly waitMs: number;
  readonly after: readonly Line[];
}

export interface ScriptStep extends CallStep {
  readonly hour: 'lesson' | 'dusk' | 'night' | 'dawn';
  /** How long eyes take to close. 0 where the cards are on screens, and `after` runs on into the next step. */
  readonly closingMs: number;
}

/** All that the Locutor says at night. Its last step is the dawn. It does not depend on the deal, so it is public. */
export type Script = readonly ScriptStep[];

export interface ScriptOptions {
  readonly roleSeconds: number;
  readonly loneWolf: boolean;
  readonly shortCalls: boolean;
  /** It has no effect with real cards. */
  readonly atOnce?: boolean;
}

export interface ScriptRequest {
  readonly deck: Deck;
  readonly options: ScriptOptions;
  /** With their draws. Without those, the script is good only for its length. */
  readonly nightCalls?: readonly Call[];
  /** `nudge`: everyone moves their card a little before dawn, so that no card tells by how it lies. */
  readonly realCards?: { readonly nudge: boolean };
  /** If there is one, the game is explained first. */
  readonly lesson?: object;
}

export function scriptFor({ deck, options, nightCalls = callsFor(deck), realCards, lesson }: ScriptRequest): Script {
  const drawn = nightCalls.map((call) => withSomeDraw(call, deck));
  const closingMs = realCards ? EYES_CLOSING_MS : 0;
  const aside = (hour: ScriptStep['hour'], before: Line[], waitMs: number): ScriptStep => {
    return { hour, call: null, before, waitMs, after: [], closingMs };
  };
  const teaching = lesson ? lessonFor(deck).map((lines) => aside('lesson', lines, 0)) : [];
  const dawn = aside('dawn', ['dawn', ...(realCards ? realCardsDawn(deck, drawn) : [])], 0);
  if (options.atOnce && !realCards) {
    const steps = atOnceSteps(setUp(deck, options.loneWolf, drawn), options.roleSeconds);
    return [...teaching, ...steps.map((step): ScriptStep => ({ ...step, hour: 'night', closingMs })), dawn];
  }
  const calls = drawn.flatMap((call) => {
    const steps = realCards
      ? realCardsCall(call, { deck, calls: drawn }, options)
      : withAnnouncement(dealtCall(call, deck, options), call);
    return steps.map((step): ScriptStep => ({ ...step, hour: call.dusk ? 'dusk' : 'night', closingMs }));
  });
  const dusk = calls.filter(({ hour }) => hour === 'dusk');
  const sunset = aside('dusk', ['dusk', ...(realCards ? realCardsDusk(deck, options) : [])], closingMs);
  return [
    ...teaching,
    ...(dusk.length > 0 ? [sunset, ...dusk] : []),
    aside('night', ['opening'], closingMs),
    ...calls.slice(dusk.length),
    ...(realCards?.nudge ? [aside('night', realCardsNudge(deck), NUDGE_MS)] : []),
    dawn,
  ];
}

function dealtCall(call: Call, deck: Deck, { roleSeconds, shortCalls, loneWolf }: ScriptOptions): CallStep {
  const { id } = call;
  const step = { ...stepOf(call), waitMs: waitAt(call, deck, roleSeconds * SECOND) };
  if (shortCalls) return { ...step, before: [`short.${id}`, ...drawLines(call)] };
  const waking: Line = id === 'werewolf' && !loneWolf ? 'call.werewolf-no-look' : `call.${id}`;
  return { ...step, before: [waking, ...drawLines(call)], after: [`sleep.${id}`] };
}

/** In a night played at once, a call whose choices were made in the window before it. */
export const takesNoTime = ({ call, before }: CallStep): boolean => call !== null && before.length === 0;

export const callsIn = (steps: Script): CallId[] => steps.flatMap(({ call }) => call ?? []);
