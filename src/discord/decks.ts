import type { SavedDeck } from '../host/store.js';
import { foldName } from '../i18n/game-words.js';
import { LANGUAGES } from '../i18n/language.js';
import { messages } from '../i18n/messages.js';
import { PRESET_IDS } from '../rules/presets.js';
import type { DeckChoice } from '../table/input.js';
import type { Opening } from '../table/lobby.js';

export const MAX_DECK_NAME = 32;
export const READY_DECKS = ['default', ...PRESET_IDS] as const;

const SAVED = 'saved:';

export const savedDeckValue = (name: string): string => SAVED + name;

/** A suggestion's value as its user saw it. */
export const deckNameIn = (text: string): string => (text.startsWith(SAVED) ? text.slice(SAVED.length) : text);

export interface FoundDeck {
  /** How a menu or a server's settings name it. */
  readonly value: string;
  readonly choice: DeckChoice;
}

export function findSavedDeck(text: string, saved: readonly SavedDeck[]): SavedDeck | undefined {
  return saved.find(({ name }) => foldName(name) === foldName(deckNameIn(text)));
}

/** By a menu's value, or by a name as someone typed it past the autocomplete. */
export function findDeck(text: string, saved: readonly SavedDeck[]): FoundDeck | undefined {
  const ready = READY_DECKS.find((source) =>
    [source, ...LANGUAGES.map((language) => messages(language).lobby.decks[source].name)].some(
      (name) => foldName(name) === foldName(text),
    ),
  );
  if (ready) return { value: ready, choice: ready };
  const own = findSavedDeck(text, saved);
  return own && { value: savedDeckValue(own.name), choice: own.cards };
}

/** A deck that is no longer on offer gives way to the default. */
export function openingDeck(
  name: string | undefined,
  saved: readonly SavedDeck[],
): Pick<Opening, 'deck' | 'deckSource'> {
  const choice = findDeck(name ?? 'default', saved)?.choice ?? 'default';
  return typeof choice === 'string' ? { deckSource: choice, deck: null } : { deckSource: 'custom', deck: choice };
}
