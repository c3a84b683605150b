import { ROLE_IDS, ROLES, type RoleId } from '../rules/registry.js';
import { breedsIn } from '../rules/teams/registry.js';
import type { FaceId } from '../rules/tokens/registry.js';
import type { FaceWords, GameWords } from './catalogue/game.js';
import { catalogueOf, LANGUAGES, type Language } from './language.js';

export type { GameWords };

export function gameWords(language: Language): GameWords {
  return catalogueOf(language).game;
}

/** It speaks only of the monsters that the deck has. */
export function goalOf(language: Language, role: RoleId, deck: readonly RoleId[] = []): string {
  const { roles, teams } = gameWords(language);
  const { goal, goalWithVampires = goal, epicGoal } = teams[ROLES[role].team];
  const breeds = breedsIn(deck);
  const plain = roles[role].goal ?? (breeds.includes('vampire') ? goalWithVampires : goal);
  return breeds.length > 1 && epicGoal && !ROLES[role].copiesRoles ? `${plain} ${epicGoal}` : plain;
}

export function faceWords(language: Language, face: FaceId): FaceWords {
  const { artifacts, marks } = gameWords(language);
  return { ...artifacts, ...marks }[face];
}

/** Letters and digits alone, with no case or accents: equal for all the ways that people type one name. */
export function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Its id, and its name and aliases in every language. */
export function namesOfRole(role: RoleId): string[] {
  const words = LANGUAGES.map((language) => gameWords(language).roles[role]);
  return [role, ...words.flatMap(({ name, aliases = [] }) => [name, ...aliases])];
}

const ROLES_BY_NAME: ReadonlyMap<string, RoleId> = new Map(
  ROLE_IDS.flatMap((role) => namesOfRole(role).map((name) => [foldName(name), role])),
);

/** The role that goes by this name. */
export function findRole(text: string): RoleId | undefined {
  return ROLES_BY_NAME.get(foldName(text));
}
