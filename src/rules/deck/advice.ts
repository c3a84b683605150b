import { hasDusk } from '../night/calls.js';
import { artifact, artifactsFor } from '../tokens/artifact.js';
import { deckFactsOf, rolesIn, type Deck } from './deck.js';
import { monsterTeamOf, ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import { isEpic } from '../teams/line-up.js';
import { breedsIn, TEAM_IDS } from '../teams/registry.js';
import { traitsOf } from '../roles/traits.js';

/** The roles of which a deck needs one for this role's power to do anything. Null if it needs none. */
export function partnersOf(role: RoleId, deck: Deck): RoleId[] | null {
  const { needs } = ROLES[role];
  const dusk = hasDusk(deck);
  return needs ? ROLE_IDS.filter((other) => other !== role && needs(traitsOf(other), dusk)) : null;
}

/** Roles that are legal in this deck, but whose power can do nothing in it. */
export function idleRoles(deck: Deck): RoleId[] {
  return rolesIn(deck).filter((role) => partnersOf(role, deck)?.every((partner) => !deck.includes(partner)));
}

/** What the players of this deck can count as at dawn. */
export function possibleRoles(deck: Deck): RoleId[] {
  const given = (): RoleId[] => artifactsFor(deck).flatMap((face) => artifact.faces?.[face].makes?.('villager') ?? []);
  const madeBy = (card: RoleId): readonly RoleId[] =>
    traitsOf(card).places === 'artifact' ? given() : (ROLES[card].makes?.(deckFactsOf(deck)) ?? []);
  return deck.concat(...deck.map(madeBy));
}

/** The kinds of monster among those, in the order of their teams. */
export function possibleBreeds(deck: Deck): RoleId[] {
  const breeds = breedsIn(possibleRoles(deck));
  return TEAM_IDS.flatMap((team) => breeds.filter((breed) => ROLES[breed].team === team));
}

/** For a team that gives way to another at a dawn with no player of a certain role. */
const FALLBACKS: Partial<Record<Team, { readonly without: RoleId; readonly joins: Team }>> = {
  vampires: { without: 'vampire', joins: 'village' },
  'apprentice-tanner': { without: 'tanner', joins: 'tanner' },
  'apprentice-assassin': { without: 'assassin', joins: 'assassin' },
};

/** The team that a role plays for in this deck: its own, unless the deck rules that out. */
export function teamIn(role: RoleId, deck: Deck): Team {
  const { team } = ROLES[role];
  const fallback = FALLBACKS[team];
  if (!fallback) return team;
  const roles = [role, ...possibleRoles(deck.filter((card) => card !== role))];
  return [...roles, ...breedsIn(roles)].includes(fallback.without) ? team : fallback.joins;
}

export function canBeEpic(deck: Deck): boolean {
  const teams = deck.map((card) => ROLES[card].team);
  return isEpic(possibleRoles(deck).map(monsterTeamOf), teams);
}
