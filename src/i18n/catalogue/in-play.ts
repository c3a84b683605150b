// Lets a role's words depend on the table at which they are read.
import { rolesOfBox } from '../../rules/deck/boxes.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Artifact } from '../../rules/tokens/artifact.js';

/** What a table has. With no table it has every card, so that the words hold in any deck. */
export interface InPlay {
  /** Whether the deck has any of these cards. Any monster also counts as its kind: a `werewolf`, `vampire` or `alien`. */
  readonly has: (...cards: readonly RoleId[]) => boolean;
  /** Whether a player can count as this role at dawn, with or without its card. */
  readonly canBe: (role: RoleId) => boolean;
  /** The kinds of monster that a player can be at dawn. */
  readonly monsters: readonly RoleId[];
  readonly canBeEpic: boolean;
  /** The Curator's pile. */
  readonly artifacts: readonly Artifact[];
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
/** Those for whose draw a Doppelgänger has a call of her own. */
export const DRAWN_ROLES: readonly RoleId[] = ['body-snatcher', 'psychic', 'rascal', 'exposer', 'mortician'];

/** A ruling that matters only in a deck with one of these cards. */
export function withAny(cards: readonly RoleId[], ruling: string): Ruling {
  return ({ has }) => has(...cards) && ruling;
}

export function withAll(cards: readonly RoleId[], ruling: string): Ruling {
  return ({ has }) => cards.every((card) => has(card)) && ruling;
}

export function withArtifact(artifact: Artifact, ruling: string): Ruling {
  return ({ artifacts }) => artifacts.includes(artifact) && ruling;
}

export const hasRivals = ({ has }: InPlay): boolean => has('groob') && has('zerb');
export const canTakeLeader = ({ has, monsters }: InPlay): boolean => has('leader') && monsters.includes('alien');
/** The kinds of monster whose votes turn the Cursed. */
export const cursers = ({ monsters }: InPlay): RoleId[] => monsters.filter((kind) => kind !== 'alien');

/** The kinds of monster that this kind can face in an epic battle. None if the deck allows it no such battle. */
export function epicFoes({ monsters, canBeEpic }: InPlay, kind: RoleId): RoleId[] {
  return canBeEpic && monsters.includes(kind) ? monsters.filter((other) => other !== kind) : [];
}

export const sentences = (...some: (string | false | undefined)[]): string => some.filter(Boolean).join(' ');
