import { canBeEpic, possibleBreeds, possibleRoles } from '../rules/deck/advice.js';
import type { Deck } from '../rules/deck/deck.js';
import { ROLE_IDS, ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Setup } from '../rules/night/setup.js';
import { breedsIn } from '../rules/teams/registry.js';
import type { FaceId } from '../rules/tokens/registry.js';
import type { FaceWords, GameWords } from './catalogue/game.js';
import { catalogueOf, LANGUAGES, type Language } from './language.js';

export type { GameWords };

export function gameWords(language: Language): GameWords {
  return catalogueOf(language).game;
}

/** It speaks only of what the deck has. With no deck, it is the rule for a game without vampires. */
export function goalOf(language: Language, role: RoleId, deck?: Deck): string {
  const { roles, teams } = gameWords(language);
  const { goal, goalWithVampires, epicGoal, tannerGoal } = teams[ROLES[role].team];
  const breeds = possibleBreeds(deck ?? []);
  const withVampires = goalWithVampires?.[breeds.length > 1 ? 'mixed' : 'alone'] ?? goal;
  const plain = roles[role].goal ?? (breeds.includes('vampire') ? withVampires : goal);
  if (ROLES[role].copiesRoles) return plain;
  const mayHaveTanner = !deck || possibleRoles(deck).some((each) => ROLES[each].team === 'tanner');
  return [plain, mayHaveTanner && tannerGoal, deck && canBeEpic(deck) && epicGoal].filter(Boolean).join(' ');
}

/** As it works in this game, or in general if none is given. */
export function powerOf(language: Language, role: RoleId, setup?: Pick<Setup, 'deck' | 'loneWolf'>): string {
  const { power, powerIn } = gameWords(language).roles[role];
  if (!setup || !powerIn) return power;
  const { deck, loneWolf } = setup;
  return powerIn({ loneWolf, threats: [...breedsIn(deck), ...deck.filter((card) => card === 'tanner')] });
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
