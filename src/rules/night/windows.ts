// A night played at once: which calls need time of their own, since their choice rests on something seen that night.
import { powerOf, summons } from '../draws/powers.js';
import { stepsOf, type Call } from './calls.js';
import { ROLELESS_CALLS } from './roleless-calls.js';
import type { Fact } from './facts.js';
import { foreseenQuestion } from './foresight.js';
import { isCenter, type Seat } from '../places.js';
import type { Question } from './question.js';
import { isCopiedAtOnce, ROLES, type RoleId } from '../roles/registry.js';
import { traitsOf } from '../roles/traits.js';
import type { Setup } from './setup.js';
import { TOKENS, type TokenId } from '../tokens/registry.js';

/**
 * The calls at which the night stops for a window. In it, that call is played as usual, and the choices of all calls up
 * to the next window are made beforehand. They follow from the deck and its draws alone.
 */
export function windowsOf(setup: Setup): Call[] {
  const windows: Call[] = [];
  setup.calls.forEach((call, index) => {
    if (!questionOf(setup, call)) return;
    const last = windows.at(-1);
    const since = last ? setup.calls.slice(setup.calls.indexOf(last), index) : [];
    const restsOnEarlier = since.some((earlier) => restsOn(setup, call, earlier, earlier === last));
    if (!last || seesFirst(setup, call) || asksAnyCard(setup, call) || restsOnEarlier) windows.push(call);
  });
  return windows;
}

/** The tokens that a sleeper would find on waking, as facts to choose by. */
export const noticing = ({ id }: Call, seat: Seat, token: TokenId, seats: readonly Seat[]): Fact => ({
  seat,
  call: id,
  as: null,
  deed: { kind: 'noticed', token, seats },
});

/** A draw can ask one seat and not another, and one whose card has no part in the call. */
function questionOf(setup: Setup, call: Call, facts: readonly Fact[] = []): Question | undefined {
  const card = asksAnyCard(setup, call) ? 'villager' : call.role;
  if (card === null) return undefined;
  for (const seat of call.variant ? setup.seats : [0]) {
    const question = foreseenQuestion(setup, { seat, card, facts }, { ...call, forCopy: false });
    if (question) return question;
  }
  return undefined;
}

/** Those whom its draw wakes may have seen something at any call before it. */
const asksAnyCard = ({ seats }: Setup, { variant }: Call): boolean =>
  seats.some((seat) => variant && summons(variant, seat, seats.length));

/** Whether the role's own call shows it something before its last choice. */
function seesFirst({ deck }: Setup, call: Call): boolean {
  if (stepsOf(call, deck) > 1) return true;
  if (call.role === null) return false;
  const { deeds, wakesWith = call.role } = traitsOf(call.role);
  return wakesWith === call.role && deeds[0]?.kind === 'met';
}

function restsOn(setup: Setup, call: Call, earlier: Call, hasWindow: boolean): boolean {
  if (earlier.role === null) return !ROLELESS_CALLS[earlier.id].changesNoChoice;
  const { copiesRoles, audience, announces } = ROLES[earlier.role];
  if (announces && !earlier.forCopy) return true;
  if (copiesRoles === 'as-if-dealt' || (copiesRoles && call.forCopy)) return true;
  // A group meets as its window opens, but sees what one of them did for all only as that closes.
  const oneActs = audience !== undefined || earlier.variant?.do === 'share';
  if (call.role && ROLES[call.role].wakesWith === earlier.role) return !hasWindow || oneActs;
  const actors = copiesRoles ? setup.deck.filter(isCopiedAtOnce) : [earlier.role];
  const tokens = actors.flatMap(tokensLeftBy);
  // A card that is face up is out of any draw's reach.
  if (call.variant && (reachesCenter(setup, call) ? powerOf(earlier.variant).turnsUp : tokens.includes('face-up')))
    return true;
  return tokens.some((token) => isStoppedBy(setup, call, token));
}

const reachesCenter = (setup: Setup, call: Call): boolean =>
  questionOf(setup, call)?.options.some(({ from }) => from.some(isCenter)) ?? false;

/** Those that lie where anyone who wakes can see them. */
const tokensLeftBy = (role: RoleId): TokenId[] =>
  traitsOf(role).deeds.flatMap((deed) => (deed.kind === 'placed' && TOKENS[deed.token].sign ? deed.token : []));

/** Whether such a token, on the player's own seat or on another, changes what there is to choose. */
function isStoppedBy(setup: Setup, call: Call, token: TokenId): boolean {
  const asked = (facts: Fact[]): string => JSON.stringify(questionOf(setup, call, facts) ?? null);
  const usual = asked([]);
  return (call.variant ? setup.seats : [0, 1]).some((holder) => asked([noticing(call, 0, token, [holder])]) !== usual);
}
