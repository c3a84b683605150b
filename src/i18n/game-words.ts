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

const ROLES_BY_NAME: ReadonlyMap<string, RoleId> = new Map(
  ROLE_IDS.flatMap((role) =>
    [role, ...LANGUAGES.map((language) => gameWords(language).roles[role].name)].map((name) => [foldName(name), role]),
  ),
);

/** The role with this id, or this name in any language. */
export function findRole(text: string): RoleId | undefined {
  return ROLES_BY_NAME.get(foldName(text));
}
