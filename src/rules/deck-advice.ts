import { rolesIn, type Deck } from './deck.js';
import { ROLE_IDS, ROLES, type RoleId } from './registry.js';
import { breedsIn } from './teams/registry.js';

/** The roles of which a deck needs one for this role's power to do anything. Null if it needs none. */
export function partnersOf(role: RoleId): RoleId[] | null {
  const { needs } = ROLES[role];
  return needs ? ROLE_IDS.filter((other) => other !== role && needs(ROLES[other])) : null;
}

/** Roles that are legal in this deck, but whose power can do nothing in it. */
export function idleRoles(deck: Deck): RoleId[] {
  return rolesIn(deck).filter((role) => partnersOf(role)?.every((partner) => !deck.includes(partner)));
}

/** Whether a night can leave two kinds of monster among the players, and someone of the village. */
export function canBeEpic(deck: Deck): boolean {
  const possible = deck.flatMap((card) => [card, ROLES[card].breeds ?? card]);
  return breedsIn(possible).length > 1 && deck.some((card) => ROLES[card].team === 'village');
}
