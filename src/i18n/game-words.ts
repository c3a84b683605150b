import { canBeEpic, idleRoles, possibleBreeds, possibleRoles, teamIn } from '../rules/deck/advice.js';
import type { Deck } from '../rules/deck/deck.js';
import { isMonster, ROLE_IDS, ROLES, type RoleId } from '../rules/roles/registry.js';
import { traitsOf } from '../rules/roles/traits.js';
import { breedsIn } from '../rules/teams/registry.js';
import { artifactsFor } from '../rules/tokens/artifact.js';
import type { FaceId } from '../rules/tokens/registry.js';
import type { FaceWords, GameWords } from './catalogue/game.js';
import { hasRivals, sentences, type InPlay } from './catalogue/in-play.js';
import { catalogueOf, LANGUAGES, type Language } from './language.js';

export type { GameWords };

export function gameWords(language: Language): GameWords {
  return catalogueOf(language).game;
}

function inPlay({ deck, loneWolf }: HouseRules): InPlay {
  // A deck in the making may have no monster yet.
  const playable: Deck = deck.some(isMonster) ? deck : [...deck, 'werewolf'];
  const present = [...playable, ...breedsIn(playable)];
  const possible = possibleRoles(playable);
  return {
    has: (...cards) => cards.some((card) => present.includes(card)),
    canBe: (role) => possible.includes(role),
    monsters: possibleBreeds(playable),
    canBeEpic: canBeEpic(deck),
    artifacts: artifactsFor(deck),
    loneWolf,
  };
}

const read = <T extends string | false>(text: string | ((game: InPlay) => T), game: InPlay): string | T =>
  typeof text === 'string' ? text : text(game);

/** It speaks only of what the deck has. With no deck, it holds in any. */
export function goalOf(language: Language, role: RoleId, deck: Deck = ROLE_IDS): string {
  const { roles, teams } = gameWords(language);
  const game = inPlay({ deck });
  const team = teamIn(role, deck);
  const own = team === ROLES[role].team ? roles[role] : undefined;
  if (own?.goal && ROLES[role].copiesRoles) return own.goal;
  if (own?.goalWithRivals && hasRivals(game)) return own.goalWithRivals;

  const { goal, goalIn, helpersAlone, terms = [] } = teams[team];
  const further = terms.map((term) => read(term, game));
  const hasNoMasters = own?.goalWithoutMonsters && !possibleBreeds(deck).some((breed) => ROLES[breed].team === team);
  if (hasNoMasters) return sentences(helpersAlone, ...further);
  return sentences(own?.goal ?? goalIn?.(game) ?? goal, ...further, own?.goalWithoutMonsters);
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
export function guideTo(language: Language, role: RoleId, table: HouseRules = { deck: ROLE_IDS }): RoleGuide {
  const { roles, nobodyToSee } = gameWords(language);
  const game = inPlay(table);
  const { power, tip, rulings } = roles[role];
  const seesNobody = traitsOf(role).isShown && idleRoles(table.deck).includes(role);
  return {
    power: seesNobody ? nobodyToSee : read(power, game),
    tip: read(tip, game),
    rulings: rulings.map((ruling) => read(ruling, game)).filter((ruling) => ruling !== false),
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
