// The words of a night with real cards. They need no screen, and say what a dealt game shows on its panels.
import type { Line } from '../i18n/spoken.js';
import { SECOND } from '../lib/time.js';
import { powerOf } from '../rules/draws/powers.js';
import { callsFor, facesGiven, type Call } from '../rules/night/calls.js';
import type { Deck } from '../rules/deck/deck.js';
import { mostCalled, needsMarks, shieldsNeeded } from '../rules/night/most-needed.js';
import { CENTER_CARDS } from '../rules/places.js';
import { isCopiedAtOnce, ROLES, type WakingRoleId } from '../rules/roles/registry.js';
import type { Setup } from '../rules/night/setup.js';
import { traitsOf } from '../rules/roles/traits.js';
import { withAnnouncement } from './announcements.js';
import { companyOf } from './company.js';
import { drawRemarks } from './draw-remarks.js';
import { MOMENT_MS, namingLines, orderLines, waitAt } from './draws.js';
import { stepOf, when } from './lines.js';
import { copierRemarks, remarks, shieldRemark } from './remarks.js';
import type { CallStep, ScriptOptions } from './script.js';

/** The Oracle who guesses the number gets a role's time for so many of the others' cards. */
const CARDS_A_TURN = 4;

/** After the words of dusk. */
export const realCardsDusk = (deck: Deck, { shortCalls }: ScriptOptions): Line[] =>
  when(!shortCalls && facesGiven(deck).length > 0, 'real.night.old-marks');

export const realCardsNudge = (deck: Deck): Line[] => [
  'real.night.nudge',
  ...when(shieldsNeeded(deck) > 0, 'real.night.nudge-shield'),
];

/** After the words of dawn. */
export function realCardsDawn(deck: Deck, calls: readonly Call[]): Line[] {
  const hasArtifacts = deck.some((card) => traitsOf(card).places === 'artifact');
  const powers = calls.map(({ variant }) => powerOf(variant));
  return [
    'real.day.no-looking',
    ...when(needsMarks(deck), 'real.day.no-marks'),
    ...when(hasArtifacts, 'real.day.artifacts'),
    ...powers.flatMap(({ binds, vote }): Line[] =>
      binds ? [`real.day.${binds}`] : when(vote, 'real.day.double-vote'),
    ),
    ...when(
      powers.some(({ dayMs }) => dayMs),
      'real.day.shorter',
    ),
  ];
}

/** Whether a call's players do more than see who is awake or signalling. */
export const ordersAction = ({ role, variant }: Call): boolean =>
  powerOf(variant).act !== undefined ||
  (role !== null && traitsOf(role).deeds.some(({ kind }) => kind !== 'met' && kind !== 'sensed'));

/** Whether the call only tells something, and no eyes open. */
function onlyTells({ role, variant }: Call): boolean {
  if (role === null) return variant !== undefined && !powerOf(variant).act;
  const { act, deeds } = traitsOf(role);
  return !act || deeds.some(({ kind }) => kind === 'sensed');
}

export function realCardsCall(call: Call, game: Pick<Setup, 'deck' | 'calls'>, options: ScriptOptions): CallStep[] {
  const { deck } = game;
  const { signals, members = [], touches = [], answers = [], release, isGroup } = companyOf(call, deck);
  const role = call.role && ROLES[call.role];
  const called = mostCalled(call, deck);
  // A group acts as one. Two Seers do not.
  const turns = ordersAction(call) && role && role.wakesWith !== call.role ? called : 1;
  const choiceMs = turns * options.roleSeconds * SECOND;
  const explained = (...lines: Line[]): Line[] => when(!options.shortCalls, ...lines);
  const before = [
    ...signals,
    ...wakingLines(call, members, options),
    ...touches,
    ...orderLines(call),
    ...answers,
    ...explained(...drawRemarks(call, game), ...remarks(call, deck, options.loneWolf)),
    ...when(call.id === 'nostradamus', 'real.night.tap-prophecy'),
    ...explained(...when(turns > 1, 'real.night.take-turns')),
  ];
  if (onlyTells(call)) return [{ ...stepOf(call), before, waitMs: MOMENT_MS }];
  const step: CallStep = {
    ...stepOf(call),
    before,
    waitMs: waitAt(call, deck, choiceMs),
    after: [...release, isGroup || called > 1 ? 'real.night.close-all' : 'real.night.close'],
  };
  if (call.id === 'oracle') {
    // Her answer is one tap. She acts on it after it is announced.
    const looks = call.variant?.do === 'number' ? Math.ceil((deck.length - CENTER_CARDS - 1) / CARDS_A_TURN) : 1;
    return withAnnouncement({ ...step, waitMs: choiceMs }, call, { waitMs: looks * choiceMs, after: step.after });
  }
  return role?.copiesRoles === 'at-once' ? copierSteps(step, choiceMs, deck, options) : withAnnouncement(step, call);
}

/** Who is called, and what they do in every game. */
function wakingLines(call: Call, members: readonly Line[], { shortCalls }: ScriptOptions): Line[] {
  const [short, wake]: [Line, Line] = [`short.${call.id}`, `real.wake.${call.id}`];
  const doing: Line = `real.do.${call.role ?? call.id}`;
  // Nobody knows whom a ripple wakes until its seats are named.
  if (call.role === null && call.variant)
    return [shortCalls ? short : doing, ...namingLines(call), ...when(!onlyTells(call), wake)];
  // A name alone is an order to wake.
  if (shortCalls) return [onlyTells(call) ? wake : short, ...members];
  return [wake, ...members, doing];
}

function copierSteps(step: CallStep, choiceMs: number, deck: Deck, options: ScriptOptions): CallStep[] {
  const atOnce = callsFor(deck).flatMap(({ role, forCopy }) => (role && !forCopy && isCopiedAtOnce(role) ? role : []));
  const after = [...(options.shortCalls ? [] : copierRemarks(deck)), ...step.after];
  if (atOnce.length === 0) return [{ ...step, waitMs: choiceMs, after }];
  // Among short calls, a name in the list would sound like that role's own call.
  if (options.shortCalls) return [step];
  // She must have seen her card before the list can mean anything, so her time is split in two.
  return [
    { ...step, waitMs: choiceMs, after: [] },
    { call: null, before: copyList(atOnce, deck), waitMs: step.waitMs - choiceMs, after },
  ];
}

/** The roles whose power a Doppelgänger uses at once. */
const copyList = (roles: readonly WakingRoleId[], deck: Deck): Line[] => [
  'real.night.copy-only',
  'real.night.copy-list',
  ...roles.map((role): Line => `short.${role}`),
  'real.night.copy-acts',
  ...shieldRemark(roles, deck),
];
