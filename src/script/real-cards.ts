// The words of a night with real cards. They need no screen, and say what a dealt game shows on its panels.
import type { Line } from '../i18n/spoken.js';
import { SECOND } from '../lib/time.js';
import { callsFor, facesGiven, hasDusk, type Call } from '../rules/night/calls.js';
import { rolesIn, type Deck } from '../rules/deck/deck.js';
import { isCopiedAtOnce, isVampire, ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Circle } from '../rules/roles/role.js';
import { faceOf } from '../rules/tokens/registry.js';
import { traitsOf } from '../rules/roles/traits.js';
import type { CallStep, ScriptOptions } from './script.js';

const when = (condition: unknown, ...lines: Line[]): Line[] => (condition ? lines : []);

export function realCardsDawn(deck: Deck): Line[] {
  const hasArtifacts = deck.some((card) => traitsOf(card).places === 'artifact');
  return [
    'real.day.no-looking',
    ...when(hasDusk(deck), 'real.day.no-marks'),
    ...when(hasArtifacts, 'real.day.artifacts'),
  ];
}

export function realCardsCall(call: Call, waitMs: number, deck: Deck, options: ScriptOptions): CallStep[] {
  const { signals, release, isGroup } = companyOf(call, deck);
  const waking: Line[] = options.shortCalls
    ? [`short.${call.id}`]
    : [`real.wake.${call.id}`, `real.do.${call.role ?? call.id}`, ...remarks(call, deck, options)];
  const after: Line[] = [...release, isGroup ? 'real.night.close-all' : 'real.night.close'];
  const step: CallStep = { call: call.id, before: [...signals, ...waking], waitMs, after };
  const copies = call.role !== null && ROLES[call.role].copiesRoles === 'at-once';
  return copies ? copierSteps(step, deck, options) : [step];
}

/** She must have seen her card before the list of roles can mean anything, so her time is split in two. */
function copierSteps(step: CallStep, deck: Deck, { shortCalls, roleSeconds }: ScriptOptions): CallStep[] {
  const atOnce = callsFor(deck).filter(({ role, forCopy }) => role !== null && !forCopy && isCopiedAtOnce(role));
  const lookMs = roleSeconds * SECOND;
  const after: Line[] = [...when(!shortCalls, 'real.night.copy-wakes'), ...step.after];
  if (atOnce.length === 0) return [{ ...step, waitMs: lookMs, after }];
  // Among short calls, a name in the list would sound like that role's own call.
  if (shortCalls) return [step];
  const list: Line[] = ['real.night.copy-list', ...atOnce.map(({ id }): Line => `short.${id}`), 'real.night.copy-acts'];
  return [
    { ...step, waitMs: lookMs, after: [] },
    { call: null, before: list, waitMs: step.waitMs - lookMs, after },
  ];
}

/** The rules that hold in this deck, and not in every one. */
function remarks(call: Call, deck: Deck, { loneWolf }: ScriptOptions): Line[] {
  if (call.role === null) return when(call.id === 'marks' && canFrighten(deck), 'real.night.fear');
  const { stopsAtThreats } = ROLES[call.role];
  return [
    ...when(call.role === 'werewolf' && loneWolf, 'real.night.lone-wolf'),
    ...when(stopsAtThreats && deck.some(isVampire), 'real.night.vampires-too'),
    ...when(call.role === 'vampire' && mattersWhoBites(deck), 'real.night.who-bites'),
  ];
}

/** Only the one who bit has moved a mark, and so signals to the Aura Seer. */
function mattersWhoBites(deck: Deck): boolean {
  return deck.filter(isVampire).length > 1 && deck.some((card) => traitsOf(card).isShown === 'auras');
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
  const { isShown, circle, wakesWith, audience } = traitsOf(role);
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
