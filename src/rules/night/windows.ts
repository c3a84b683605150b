// A night played at once: which calls need time of their own, since their choice rests on something seen that night.
import type { Call } from './calls.js';
import type { Fact } from './facts.js';
import { foreseenQuestion } from './foresight.js';
import type { Seat } from '../places.js';
import type { Question } from './question.js';
import { isCopiedAtOnce, ROLES, type RoleId } from '../roles/registry.js';
import { traitsOf } from '../roles/traits.js';
import type { Setup } from './setup.js';
import { TOKENS, type TokenId } from '../tokens/registry.js';

type RoleCall = Extract<Call, { role: RoleId }>;

/**
 * The calls at which the night stops for a window. In it, that call is played as usual, and the choices of all calls up
 * to the next window are made beforehand. They follow from the deck alone.
 */
export function windowsOf(setup: Setup): Call[] {
  const windows: Call[] = [];
  setup.calls.forEach((call, index) => {
    if (call.role === null || !questionOf(setup, call)) return;
    const last = windows.at(-1);
    const since = last ? setup.calls.slice(setup.calls.indexOf(last), index) : [];
    const restsOnEarlier = since.some((earlier) => restsOn(setup, call, earlier, earlier === last));
    if (!last || seesFirst(call.role) || restsOnEarlier) windows.push(call);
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

const questionOf = (setup: Setup, call: RoleCall, facts: readonly Fact[] = []): Question | undefined =>
  foreseenQuestion(setup, { seat: 0, card: call.role, facts }, { ...call, forCopy: false });

/** Whether the role's own call shows it something before its last choice. */
function seesFirst(role: RoleId): boolean {
  const { steps, copiesRoles, deeds, wakesWith = role } = traitsOf(role);
  return steps > 1 || copiesRoles === 'at-once' || (wakesWith === role && deeds[0]?.kind === 'met');
}

function restsOn(setup: Setup, call: RoleCall, earlier: Call, hasWindow: boolean): boolean {
  if (earlier.role === null) return true;
  const { copiesRoles, audience } = ROLES[earlier.role];
  if (copiesRoles === 'as-if-dealt' || (copiesRoles && call.forCopy)) return true;
  // A group meets as its window opens, but sees what its leader did only as that closes.
  if (ROLES[call.role].wakesWith === earlier.role) return !hasWindow || audience !== undefined;
  const actors = copiesRoles ? setup.deck.filter(isCopiedAtOnce) : [earlier.role];
  return actors.flatMap(tokensLeftBy).some((token) => isStoppedBy(setup, call, token));
}

/** Those that lie where anyone who wakes can see them. */
const tokensLeftBy = (role: RoleId): TokenId[] =>
  traitsOf(role).deeds.flatMap((deed) => (deed.kind === 'placed' && TOKENS[deed.token].sign ? deed.token : []));

/** Whether such a token, on the player's own seat or on another, changes what there is to choose. */
function isStoppedBy(setup: Setup, call: RoleCall, token: TokenId): boolean {
  const asked = (facts: Fact[]): string => JSON.stringify(questionOf(setup, call, facts) ?? null);
  return [0, 1].some((holder) => asked([noticing(call, 0, token, [holder])]) !== asked([]));
}
