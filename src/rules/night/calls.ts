import { hasOwnCall, isCopiedAtOnce, ROLE_IDS, ROLES } from '../roles/registry.js';
import type { EchoedRoleId, RoleId, WakingRoleId } from '../roles/registry.js';
import { TOKEN_CALLS, type FaceId, type TokenCallId } from '../tokens/registry.js';
import { traitsOf } from '../roles/traits.js';

export type CallId = WakingRoleId | `doppelganger-${EchoedRoleId}` | TokenCallId;

type Summons =
  /** `forCopy`: it is for a Doppelgänger who copied `role`, not for the role's own card. */
  | { readonly id: CallId; readonly role: WakingRoleId; readonly forCopy: boolean }
  /** A token's call. */
  | { readonly id: TokenCallId; readonly role: null; readonly forCopy: false };

/** Plain JSON, since a game saves its calls when it is dealt. */
export type Call = Summons & {
  readonly dusk: boolean;
  /** For a call that is drawn anew each game: what was drawn. It is public, and its role's `act` reads it. */
  readonly variant?: Readonly<Record<string, unknown>>;
};

const isEchoed = (role: RoleId): role is EchoedRoleId => ROLES[role].copyOrder !== undefined;

const SUMMONSES: readonly Summons[] = [
  ...ROLE_IDS.filter(hasOwnCall).map((role): Summons => ({ id: role, role, forCopy: false })),
  ...ROLE_IDS.filter(isEchoed).map((role): Summons => ({ id: `doppelganger-${role}`, role, forCopy: true })),
  ...(Object.keys(TOKEN_CALLS) as TokenCallId[]).map((id): Summons => ({ id, role: null, forCopy: false })),
];

function inOrder(withDusk: boolean): Call[] {
  const orderOf = (call: Summons): number => {
    if (call.role === null) return TOKEN_CALLS[call.id].order;
    const { order, copyOrder } = { ...ROLES[call.role], ...(withDusk && ROLES[call.role].withDusk) };
    return (call.forCopy ? copyOrder : order) ?? 0;
  };
  return SUMMONSES.toSorted((a, b) => orderOf(a) - orderOf(b)).map((call) => ({ ...call, dusk: orderOf(call) < 0 }));
}

/** Every call there is, in wake order. */
export const ALL_CALLS: readonly Call[] = inOrder(true);
const CALLS_WITHOUT_DUSK: readonly Call[] = inOrder(false);

export const hasDusk = (deck: readonly RoleId[]): boolean => deck.some((card) => ROLES[card].box === 'vampire');

/** The faces that the cards of this deck can give, each once. */
export function facesGiven(deck: readonly RoleId[]): FaceId[] {
  return [...new Set(deck.flatMap((card) => traitsOf(card).gives))];
}

/** The calls depend on the deck alone, so that nobody can tell which cards lie in the center. */
export function callsFor(deck: readonly RoleId[]): Call[] {
  const hasEchoes = deck.some((card) => ROLES[card].copiesRoles === 'at-once');
  const given = facesGiven(deck);
  return (hasDusk(deck) ? ALL_CALLS : CALLS_WITHOUT_DUSK).filter((call) => {
    if (call.role === null) return TOKEN_CALLS[call.id].isMade(given);
    if (call.forCopy) return hasEchoes && deck.includes(call.role);
    return deck.some((card) => card === call.role || ROLES[card].wakesWith === call.role);
  });
}

/** How many choices a call must leave time for. */
export function stepsOf(call: Call, deck: readonly RoleId[]): number {
  const steps = (role: RoleId): number => traitsOf(role).steps;
  if (call.role === null) return 1;
  if (ROLES[call.role].copiesRoles !== 'at-once') return steps(call.role);
  return 1 + Math.max(1, ...deck.filter(isCopiedAtOnce).map(steps));
}
