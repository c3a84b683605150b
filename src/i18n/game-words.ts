import { ROLE_IDS, ROLES, type RoleId } from '../rules/registry.js';
import type { GameWords } from './catalogue/game.js';
import { catalogueOf, LANGUAGES, type Language } from './language.js';

export type { GameWords };

export function gameWords(language: Language): GameWords {
  return catalogueOf(language).game;
}

export function goalOf(language: Language, role: RoleId): string {
  const { roles, teams } = gameWords(language);
  return roles[role].goal ?? teams[ROLES[role].team].goal;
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
