// A night played at once: which calls need time of their own, since their choice rests on something seen that night.
import { powerOf } from '../draws/powers.js';
import { stepsOf, type Call } from './calls.js';
import { ROLELESS_CALLS } from './roleless-calls.js';
import type { Fact } from './facts.js';
import { foreseenQuestion } from './foresight.js';
import type { Seat } from '../places.js';
import type { Question } from './question.js';
import { isCopiedAtOnce, ROLES, type RoleId } from '../roles/registry.js';
import { traitsOf } from '../roles/traits.js';
import type { Setup } from './setup.js';
import { TOKENS, type TokenId } from '../tokens/registry.js';

/**
 * The calls at which the night stops for a window. In it, that call is played as usual, and the choices of all calls up
 * to the next window are made beforehand. They follow from the deck alone.
 */
export function windowsOf(setup: Setup): Call[] {
  const windows: Call[] = [];
  setup.calls.forEach((call, index) => {
    if (!questionOf(setup, call)) return;
    const last = windows.at(-1);
    const since = last ? setup.calls.slice(setup.calls.indexOf(last), index) : [];
    const restsOnEarlier = since.some((earlier) => restsOn(setup, call, earlier, earlier === last));
    if (!last || seesFirst(setup, call) || restsOnEarlier) windows.push(call);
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
  const cards: RoleId[] = [call.role ?? [], call.variant ? ('villager' as const) : []].flat();
  const sleepers = (call.variant ? setup.seats : [0]).flatMap((seat) => cards.map((card) => ({ seat, card, facts })));
  return sleepers.flatMap((sleeper) => foreseenQuestion(setup, sleeper, { ...call, forCopy: false }) ?? [])[0];
}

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
  // A group meets as its window opens, but sees what its leader did only as that closes.
  if (call.role && ROLES[call.role].wakesWith === earlier.role) return !hasWindow || audience !== undefined;
  const actors = copiesRoles ? setup.deck.filter(isCopiedAtOnce) : [earlier.role];
  const tokens = actors.flatMap(tokensLeftBy);
  // A card that is face up is out of any draw's reach.
  if (
    call.variant &&
    !powerOf(call.variant).summons &&
    (tokens.includes('face-up') || powerOf(earlier.variant).turnsUp)
  )
    return true;
  return tokens.some((token) => isStoppedBy(setup, call, token));
}

/** Those that lie where anyone who wakes can see them. */
const tokensLeftBy = (role: RoleId): TokenId[] =>
  traitsOf(role).deeds.flatMap((deed) => (deed.kind === 'placed' && TOKENS[deed.token].sign ? deed.token : []));

/** Whether such a token, on the player's own seat or on another, changes what there is to choose. */
function isStoppedBy(setup: Setup, call: Call, token: TokenId): boolean {
  const asked = (facts: Fact[]): string => JSON.stringify(questionOf(setup, call, facts) ?? null);
  return (call.variant ? setup.seats : [0, 1]).some(
    (holder) => asked([noticing(call, 0, token, [holder])]) !== asked([]),
  );
}
