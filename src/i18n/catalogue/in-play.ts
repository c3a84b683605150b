// Lets a role's words depend on the table at which they are read.
import { rolesOfBox } from '../../rules/deck/boxes.js';
import type { RoleId } from '../../rules/roles/registry.js';

/** What a table has. With no table it has every card, so that the words hold in any deck. */
export interface InPlay {
  /** Whether the deck has any of these cards. Any wolf counts as a `werewolf`, and any vampire as a `vampire`. */
  readonly has: (...cards: readonly RoleId[]) => boolean;
  /** The kinds of monster that a player can be at dawn. */
  readonly monsters: readonly RoleId[];
  /** Unknown with no table. */
  readonly loneWolf?: boolean;
}

export type TableText = string | ((game: InPlay) => string);
/** False leaves it out. */
export type Ruling = string | ((game: InPlay) => string | false);

export const VAMPIRE_BOX = rolesOfBox('vampire');
export const LATER_BOXES = [...VAMPIRE_BOX, ...rolesOfBox('bonus')];
/** The Synthetic's is an alien card, but he is no monster, so `alien` alone leaves him out. */
export const ALIEN_CARDS: readonly RoleId[] = ['alien', 'synthetic-alien'];
export const TANNER_MAKERS: readonly RoleId[] = ['tanner', 'apprentice-tanner', 'curator'];

/** A ruling that matters only in a deck with one of these cards. */
export function withAny(cards: readonly RoleId[], ruling: string): Ruling {
  return ({ has }) => has(...cards) && ruling;
}

export function withAll(cards: readonly RoleId[], ruling: string): Ruling {
  return ({ has }) => cards.every((card) => has(card)) && ruling;
}

export const hasRivals = ({ has }: InPlay): boolean => has('groob') && has('zerb');

export const sentences = (...some: (string | false | undefined)[]): string => some.filter(Boolean).join(' ');

const THREATS = ['werewolf', 'vampire', 'tanner'] as const;
const SEERS = ['seer', 'apprentice-seer'] as const;
type Noun = (typeof THREATS | typeof SEERS)[number];

/** Each gives "a werewolf or a vampire", or the like, with only those that are in play. */
export function nounsOf(
  locale: string,
  nouns: Readonly<Record<Noun, string> & Partial<Record<RoleId, string>>>,
): Record<'aMonster' | 'aThreat' | 'aSeer', (game: InPlay) => string> {
  const format = new Intl.ListFormat(locale, { type: 'disjunction' });
  const either = (roles: readonly RoleId[]): string => format.format(roles.flatMap((role) => nouns[role] ?? []));
  return {
    aMonster: ({ monsters }) => either(monsters),
    aThreat: ({ has }) => either(THREATS.filter((card) => has(card))),
    aSeer: ({ has }) => either(SEERS.filter((card) => has(card))),
  };
}
