import type { Line } from '../../i18n/spoken.js';
import { callsFor, facesGiven, hasDusk, isCopiedAtOnce, type Call } from '../../rules/calls.js';
import { rolesIn, type Deck } from '../../rules/deck.js';
import { isVampire, ROLES, type RoleId } from '../../rules/registry.js';
import type { Circle } from '../../rules/role.js';
import { faceOf } from '../../rules/tokens/registry.js';
import type { GameOptions } from '../options.js';
import type { Script, ScriptStep } from '../script.js';
import { SECOND } from '../timing.js';

/** Between telling players to close their eyes and waking the next, so that they do not see each other. */
export const EYES_CLOSING_MS = 2 * SECOND;
const NUDGE_MS = 4 * SECOND;

export interface ScriptOptions extends Pick<GameOptions, 'roleSeconds' | 'loneWolf' | 'shortCalls'> {
  /** Everyone moves their card a little before dawn, so that no card tells by how it lies. */
  readonly nudge: boolean;
}

/** For a table with real cards: the same calls as in a dealt game, in words that need no screen. It ends with the dawn. */
export function realCardsScript(deck: Deck, options: ScriptOptions): Script {
  const calls = callsFor(deck);
  const stepsAt = (dusk: boolean): ScriptStep[] =>
    calls.filter((call) => call.dusk === dusk).flatMap((call) => callSteps(call, deck, options));
  return [
    ...(hasDusk(deck) ? [aside('dusk', 'dusk', EYES_CLOSING_MS), ...stepsAt(true)] : []),
    aside('night', 'opening', EYES_CLOSING_MS),
    ...stepsAt(false),
    ...(options.nudge ? [aside('night', 'real.night.nudge', NUDGE_MS)] : []),
    { phase: 'night', call: null, before: dawnLines(deck), waitMs: 0, after: [] },
  ];
}

function dawnLines(deck: Deck): Line[] {
  const hasArtifacts = deck.some((card) => ROLES[card].places === 'artifact');
  return [
    'dawn',
    'real.day.no-looking',
    ...when(hasDusk(deck), 'real.day.no-marks'),
    ...when(hasArtifacts, 'real.day.artifacts'),
  ];
}

const when = (condition: unknown, ...lines: Line[]): Line[] => (condition ? lines : []);

function aside(phase: ScriptStep['phase'], line: Line, waitMs: number): ScriptStep {
  return { phase, call: null, before: [line], waitMs, after: [] };
}

function callSteps(call: Call, deck: Deck, options: ScriptOptions): ScriptStep[] {
  const { signals, release, isGroup } = companyOf(call, deck);
  const waking: Line[] = options.shortCalls
    ? [`short.${call.id}`]
    : [`real.wake.${call.id}`, `real.do.${call.role ?? call.id}`, ...remarks(call, deck, options)];
  const step: ScriptStep = {
    phase: call.dusk ? 'dusk' : 'night',
    call: call.id,
    before: [...signals, ...waking],
    waitMs: options.roleSeconds * SECOND,
    after: [...release, isGroup ? 'real.night.close-all' : 'real.night.close'],
  };
  const copies = call.role !== null && ROLES[call.role].copiesRoles === 'at-once';
  return copies ? copierSteps(step, deck, options) : [step];
}

/** She must have seen her card before the list can mean anything, so she gets a role's time for each. */
function copierSteps(step: ScriptStep, deck: Deck, { shortCalls }: ScriptOptions): ScriptStep[] {
  const atOnce = callsFor(deck).filter(({ role, forCopy }) => role !== null && !forCopy && isCopiedAtOnce(role));
  // Among short calls, a name in the list would sound like that role's own call.
  if (shortCalls) return [{ ...step, waitMs: (atOnce.length > 0 ? 2 : 1) * step.waitMs }];
  const after: Line[] = ['real.night.copy-wakes', ...step.after];
  if (atOnce.length === 0) return [{ ...step, after }];
  const names = atOnce.map(({ id }): Line => `short.${id}`);
  return [
    { ...step, after: [] },
    {
      ...step,
      call: null,
      before: ['real.night.copy-list', ...names, 'real.night.copy-acts'],
      after,
    },
  ];
}

/** The rules that hold in this deck, and not in every one. */
function remarks(call: Call, deck: Deck, { loneWolf }: ScriptOptions): Line[] {
  if (call.role === null) return when(call.id === 'marks' && canFrighten(deck), 'real.night.fear');
  const { looksIfAlone, stopsAtThreats } = ROLES[call.role];
  return [
    ...when(looksIfAlone && loneWolf, 'real.night.lone-wolf'),
    ...when(stopsAtThreats && deck.some(isVampire), 'real.night.vampires-too'),
    ...when(call.role === 'vampire' && mattersWhoBites(deck), 'real.night.who-bites'),
  ];
}

/** Only the one who bit has moved a mark, and so signals to the Aura Seer. */
function mattersWhoBites(deck: Deck): boolean {
  return deck.filter(isVampire).length > 1 && deck.some((card) => ROLES[card].isShown === 'auras');
}

/** What a call asks of the players whom it does not name. Short calls keep all of it. */
interface Company {
  readonly signals: readonly Line[];
  readonly release: readonly Line[];
  /** More than one player may have their eyes open. */
  readonly isGroup: boolean;
}

function companyOf({ role }: Call, deck: Deck): Company {
  if (role === null) return { signals: [], release: [], isGroup: true };
  const { isShown, circle, wakesWith, audience } = ROLES[role];
  if (isShown) {
    const sleepers = sleepersOf(isShown, deck).map((sleeper): Line => `real.sleeper-too.${sleeper}`);
    // Vampires point at whom they bit. Every other circle puts out a thumb.
    const release = isShown === 'vampires' ? 'real.night.hands-down' : 'real.night.thumbs-away';
    return { signals: [`real.signal.${isShown}`, ...sleepers], release: [release], isGroup: false };
  }
  if (circle && wakesWith === role) {
    const signals = sleepersOf(circle, deck).flatMap((sleeper): Line[] => [
      `real.sleeper.${sleeper}`,
      ...when(canFrighten(deck), 'real.night.unless-afraid'),
    ]);
    return { signals, release: when(signals.length > 0, 'real.night.thumbs-away'), isGroup: true };
  }
  const signals: Line[] = audience && deck.includes(audience.from) ? [`real.audience.${audience.from}`] : [];
  return { signals, release: [], isGroup: signals.length > 0 };
}

/** The roles of this deck that are in a circle which meets, and sleep through its call. */
function sleepersOf(circle: Circle, deck: Deck): RoleId[] {
  const meets = Object.values(ROLES).some((role) => role.circle === circle && role.wakesWith);
  return meets ? rolesIn(deck).filter((role) => ROLES[role].circle === circle && !ROLES[role].wakesWith) : [];
}

const canFrighten = (deck: Deck): boolean =>
  facesGiven(deck).some((face) => faceOf({ token: 'mark', face })?.frightens);
