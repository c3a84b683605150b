import { canBeEpic, idleRoles, possibleBreeds, possibleRoles, teamIn } from '../rules/deck/advice.js';
import type { Deck } from '../rules/deck/deck.js';
import { isMonster, ROLE_IDS, ROLES, type RoleId } from '../rules/roles/registry.js';
import { traitsOf } from '../rules/roles/traits.js';
import { breedsIn } from '../rules/teams/registry.js';
import type { FaceId } from '../rules/tokens/registry.js';
import type { FaceWords, GameWords } from './catalogue/game.js';
import { sentences, type InPlay } from './catalogue/in-play.js';
import { catalogueOf, LANGUAGES, type Language } from './language.js';

export type { GameWords };

export function gameWords(language: Language): GameWords {
  return catalogueOf(language).game;
}

/** It speaks only of what the deck has. With no deck, it holds in any. */
export function goalOf(language: Language, role: RoleId, deck: Deck = ROLE_IDS): string {
  const { roles, teams } = gameWords(language);
  const team = teamIn(role, deck);
  const { goal, goalWithVampires, helpersAlone, epicGoal, tannerGoal } = teams[team];
  const own = team === ROLES[role].team ? roles[role] : undefined;
  if (own?.goal && ROLES[role].copiesRoles) return own.goal;

  const breeds = possibleBreeds(deck);
  const tanner = possibleRoles(deck).some((each) => ROLES[each].team === 'tanner') && tannerGoal;
  const hasNoMasters = own?.goalWithoutMonsters && !breeds.some((breed) => ROLES[breed].team === team);
  if (hasNoMasters) return sentences(helpersAlone, tanner);
  const withVampires = breeds.includes('vampire') ? goalWithVampires : undefined;
  const main = own?.goal ?? withVampires?.[breeds.length > 1 ? 'mixed' : 'alone'] ?? goal;
  return sentences(main, tanner, canBeEpic(deck) && epicGoal, own?.goalWithoutMonsters);
}

/** What of a table changes a role's words. */
export interface HouseRules {
  readonly deck: Deck;
  readonly loneWolf?: boolean;
}

export interface RoleGuide {
  readonly power: string;
  readonly tip: string;
  readonly rulings: readonly string[];
}

/** As the role plays at this table. With no table, it holds at any. */
export function guideTo(
  language: Language,
  role: RoleId,
  { deck, loneWolf }: HouseRules = { deck: ROLE_IDS },
): RoleGuide {
  const { roles, nobodyToSee } = gameWords(language);
  // A deck in the making may have no monster yet.
  const playable: Deck = deck.some(isMonster) ? deck : [...deck, 'werewolf'];
  const present = [...playable, ...breedsIn(playable)];
  const game: InPlay = {
    has: (...cards) => cards.some((card) => present.includes(card)),
    monsters: possibleBreeds(playable),
    loneWolf,
  };
  const read = <T extends string | false>(text: string | ((game: InPlay) => T)): string | T =>
    typeof text === 'string' ? text : text(game);
  const { power, tip, rulings } = roles[role];
  const seesNobody = traitsOf(role).isShown && idleRoles(deck).includes(role);
  return {
    power: seesNobody ? nobodyToSee : read(power),
    tip: read(tip),
    rulings: rulings.map(read).filter((ruling) => ruling !== false),
  };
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
