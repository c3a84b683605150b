import type { CallId } from './calls.js';
import { targetCode, type CenterPlace, type Direction, type Place, type Seat, type Target } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { Circle } from '../roles/role.js';
import type { FaceId, TokenId } from '../tokens/registry.js';

/** One thing that a player did or saw at night. It holds nothing that the player does not know. */
export type Deed =
  | { readonly kind: 'looked'; readonly place: Place; readonly card: RoleId }
  | { readonly kind: 'met'; readonly circle: Circle; readonly seats: readonly Seat[] }
  | { readonly kind: 'swapped'; readonly places: readonly [Place, Place] }
  | { readonly kind: 'shifted'; readonly direction: Direction; readonly seats: readonly Seat[] }
  /** The player's own card went one along among those of `seats`, who all did the same. */
  | { readonly kind: 'passed'; readonly direction: Direction; readonly seats: readonly Seat[] }
  | { readonly kind: 'copied'; readonly role: RoleId }
  | { readonly kind: 'became'; readonly role: RoleId }
  /** The card that the player had just taken now counts as that role. */
  | { readonly kind: 'stamped'; readonly role: RoleId }
  | { readonly kind: 'exposed'; readonly place: CenterPlace }
  /** Whether a neighbour woke at the aliens' call. */
  | { readonly kind: 'sensed'; readonly found: boolean }
  | { readonly kind: 'answered'; readonly answer: Target }
  | { readonly kind: 'pointed'; readonly target: Seat }
  | { readonly kind: 'saw-pointing'; readonly by: Seat; readonly target: Seat }
  /** `face` is there only if the player saw it. */
  | { readonly kind: 'placed'; readonly token: TokenId; readonly target: Seat; readonly face?: FaceId }
  /** The tokens of two seats changed places. */
  | { readonly kind: 'moved'; readonly token: TokenId; readonly seats: readonly [Seat, Seat] }
  /** The player saw a token's hidden side. */
  | { readonly kind: 'inspected'; readonly token: TokenId; readonly target: Seat; readonly face: FaceId }
  /** The player saw their own, at a call for everyone. */
  | { readonly kind: 'found'; readonly token: TokenId; readonly face: FaceId }
  /** The player saw that someone else gave it. */
  | { readonly kind: 'witnessed'; readonly token: TokenId; readonly target: Seat; readonly face: FaceId }
  | { readonly kind: 'tapped'; readonly target: Seat }
  /** The player woke to find tokens that were not there before. */
  | { readonly kind: 'noticed'; readonly token: TokenId; readonly seats: readonly Seat[] }
  /** The player's own card stopped the power: it has a shield, or else lies face up. */
  | { readonly kind: 'blocked'; readonly faceUp?: true }
  | { readonly kind: 'no-target' }
  | { readonly kind: 'declined' };

export interface Fact {
  readonly seat: Seat;
  readonly call: CallId;
  /** The role whose power was at work. Null at a call that is no role's. */
  readonly as: RoleId | null;
  readonly deed: Deed;
  /** Time ran out, and this is what the rules did for the player. */
  readonly lapsed?: true;
}

/** Equal for two deeds that a player would tell in the same words. */
export function deedKey(deed: Deed): string {
  switch (deed.kind) {
    case 'looked':
      return `looked ${deed.place} ${deed.card}`;
    case 'met':
      return `met ${deed.circle} ${ascending(deed.seats).join()}`;
    case 'swapped':
      return `swapped ${deed.places.map(targetCode).sort().join()}`;
    case 'shifted':
    case 'passed':
      return `${deed.kind} ${deed.direction}`;
    case 'exposed':
      return `exposed ${deed.place}`;
    case 'sensed':
      return `sensed ${deed.found}`;
    case 'answered':
      return `answered ${deed.answer}`;
    case 'saw-pointing':
      return `saw-pointing ${deed.by} ${deed.target}`;
    case 'moved':
    case 'noticed':
      return `${deed.kind} ${deed.token} ${ascending(deed.seats).join()}`;
    case 'copied':
    case 'became':
    case 'stamped':
      return `${deed.kind} ${deed.role}`;
    case 'placed':
    case 'inspected':
    case 'witnessed':
      return `${deed.kind} ${deed.token} ${deed.target} ${deed.face ?? ''}`;
    case 'found':
      return `found ${deed.token} ${deed.face}`;
    case 'tapped':
    case 'pointed':
      return `${deed.kind} ${deed.target}`;
    case 'blocked':
    case 'no-target':
    case 'declined':
      return deed.kind;
  }
}

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

/** The seats on which these facts tell of such a token. */
export function holdersIn(facts: readonly Fact[], token: TokenId): Seat[] {
  const holders: Seat[] = [];
  for (const { deed } of facts) {
    if (deed.kind === 'placed' && deed.token === token) holders.push(deed.target);
    if (deed.kind === 'noticed' && deed.token === token) holders.push(...deed.seats);
  }
  return holders;
}

/** The first seat that these facts tell was given such a face. */
export function targetIn(facts: readonly Fact[], face: FaceId): Seat | undefined {
  for (const { deed } of facts) {
    if ((deed.kind === 'placed' || deed.kind === 'witnessed') && deed.face === face) return deed.target;
  }
  return undefined;
}

/** The places whose cards the deed moved. */
export function placesMovedBy(deed: Deed): readonly Place[] {
  if (deed.kind === 'swapped') return deed.places;
  return deed.kind === 'shifted' || deed.kind === 'passed' ? deed.seats : [];
}

export const didNothing = ({ kind }: Deed): boolean =>
  kind === 'declined' || kind === 'blocked' || kind === 'no-target';
