import type { CallId } from './calls.js';
import { targetCode, type Direction, type Place, type Seat } from './places.js';
import type { RoleId } from './registry.js';
import type { Circle } from './role.js';

/** One thing that a player did or saw at night. It holds nothing that the player does not know. */
export type Deed =
  | { readonly kind: 'looked'; readonly place: Place; readonly card: RoleId }
  | { readonly kind: 'met'; readonly circle: Circle; readonly seats: readonly Seat[] }
  | { readonly kind: 'swapped'; readonly places: readonly [Place, Place] }
  | { readonly kind: 'shifted'; readonly direction: Direction; readonly seats: readonly Seat[] }
  | { readonly kind: 'copied'; readonly role: RoleId }
  | { readonly kind: 'became'; readonly role: RoleId }
  | { readonly kind: 'shielded'; readonly target: Seat }
  | { readonly kind: 'left-face-up'; readonly target: Seat }
  | { readonly kind: 'gave-artifact'; readonly target: Seat }
  | { readonly kind: 'saw-shields'; readonly seats: readonly Seat[] }
  /** The shield on the player's own card stopped the power. */
  | { readonly kind: 'blocked' }
  | { readonly kind: 'no-target' }
  | { readonly kind: 'declined' };

export interface Fact {
  readonly seat: Seat;
  readonly call: CallId;
  /** The role whose power was at work. */
  readonly as: RoleId;
  readonly deed: Deed;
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
      return `shifted ${deed.direction}`;
    case 'saw-shields':
      return `saw-shields ${ascending(deed.seats).join()}`;
    case 'copied':
    case 'became':
      return `${deed.kind} ${deed.role}`;
    case 'shielded':
    case 'left-face-up':
    case 'gave-artifact':
      return `${deed.kind} ${deed.target}`;
    case 'blocked':
    case 'no-target':
    case 'declined':
      return deed.kind;
  }
}

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

/** The shields that these facts tell of. */
export function shieldsIn(facts: readonly Fact[]): Seat[] {
  return facts.flatMap(({ deed }) => {
    if (deed.kind === 'shielded') return [deed.target];
    return deed.kind === 'saw-shields' ? deed.seats : [];
  });
}

export const didNothing = ({ kind }: Deed): boolean =>
  kind === 'declined' || kind === 'blocked' || kind === 'no-target';
