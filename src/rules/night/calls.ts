import { hasOwnCall, isCopiedAtOnce, ROLE_IDS, ROLES } from '../roles/registry.js';
import type { EchoedRoleId, RoleId, WakingRoleId } from '../roles/registry.js';
import type { FaceId } from '../tokens/registry.js';
import { deckFactsOf } from '../deck/deck.js';
import type { Draw } from '../draws/draw.js';
import type { Variant } from '../draws/variants.js';
import { ROLELESS_CALLS, type RolelessCallId } from './roleless-calls.js';
import { traitsOf } from '../roles/traits.js';

export type CallId = WakingRoleId | `doppelganger-${EchoedRoleId}` | RolelessCallId;

type Summons =
  /** `forCopy`: it is for a Doppelgänger who copied `role`, not for the role's own card. */
  | { readonly id: CallId; readonly role: WakingRoleId; readonly forCopy: boolean }
  | { readonly id: RolelessCallId; readonly role: null; readonly forCopy: false };

/** Plain JSON, since a game saves its calls when it is dealt. */
export type Call = Summons & {
  readonly dusk: boolean;
  /** For a call that is drawn anew each game: what was drawn. It is public, and its role's `act` reads it. */
  readonly variant?: Draw;
};

const isEchoed = (role: RoleId): role is EchoedRoleId => ROLES[role].copyOrder !== undefined;

const SUMMONSES: readonly Summons[] = [
  ...ROLE_IDS.filter(hasOwnCall).map((role): Summons => ({ id: role, role, forCopy: false })),
  ...ROLE_IDS.filter(isEchoed).map((role): Summons => ({ id: `doppelganger-${role}`, role, forCopy: true })),
  ...(Object.keys(ROLELESS_CALLS) as RolelessCallId[]).map((id): Summons => ({ id, role: null, forCopy: false })),
];

function inOrder(withDusk: boolean): Call[] {
  const orderOf = (call: Summons): number => {
    if (call.role === null) return ROLELESS_CALLS[call.id].order;
    const { order, copyOrder } = { ...ROLES[call.role], ...(withDusk && ROLES[call.role].withDusk) };
    return (call.forCopy ? copyOrder : order) ?? 0;
  };
  return SUMMONSES.toSorted((a, b) => orderOf(a) - orderOf(b)).map((call) => ({
    ...call,
    dusk: withDusk && orderOf(call) < 0,
  }));
}

/** Every call there is, in wake order. */
export const ALL_CALLS: readonly Call[] = inOrder(true);
const CALLS_WITHOUT_DUSK: readonly Call[] = inOrder(false);

export const hasDusk = (deck: readonly RoleId[]): boolean => deck.some((card) => ROLES[card].box === 'vampire');

/** The faces that the cards of this deck can give, each once. */
export function facesGiven(deck: readonly RoleId[]): FaceId[] {
  return [...new Set(deck.flatMap((card) => traitsOf(card).gives))];
}

/**
 * The calls depend on the deck alone, so that nobody can tell which cards lie in the center. These are all that it may
 * have, with nothing drawn: a game takes its own from `drawCalls`.
 */
export function callsFor(deck: readonly RoleId[]): Call[] {
  const hasEchoes = deck.some((card) => ROLES[card].copiesRoles === 'at-once');
  const facts = { ...deckFactsOf(deck), cards: deck, given: facesGiven(deck) };
  return (hasDusk(deck) ? ALL_CALLS : CALLS_WITHOUT_DUSK).filter((call) => {
    if (call.role === null) return ROLELESS_CALLS[call.id].isMade(facts);
    if (call.forCopy) return hasEchoes && deck.includes(call.role);
    return deck.some((card) => card === call.role || ROLES[card].wakesWith === call.role);
  });
}

/** The table that a call's draw comes from, if it has one. */
export const variantsOf = (call: Call): readonly Variant[] | undefined =>
  (call.role === null ? ROLELESS_CALLS[call.id] : ROLES[call.role]).variants;

/** How many choices a call must leave time for. None if it only tells its draw. */
export function stepsOf(call: Call, deck: readonly RoleId[]): number {
  const steps = (role: RoleId): number => traitsOf(role).steps;
  if (call.variant) return variantsOf(call)?.find((row) => row.do === call.variant?.do)?.steps ?? 1;
  if (call.role === null) return 1;
  if (ROLES[call.role].copiesRoles !== 'at-once') return steps(call.role);
  return 1 + Math.max(1, ...deck.filter(isCopiedAtOnce).map(steps));
}
