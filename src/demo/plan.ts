import { readDeck } from '../computer/simulation/read-deck.js';
import { Failure } from '../lib/failure.js';
import { findRole, foldName } from '../i18n/game-words.js';
import { LANGUAGES } from '../i18n/language.js';
import { messages } from '../i18n/messages.js';
import type { Deck } from '../rules/deck.js';
import { CENTER_CARDS, MAX_PLAYERS, MIN_PLAYERS } from '../rules/places.js';
import { fixedDeck, PRESET_IDS, type PresetId } from '../rules/presets.js';

const USUAL_PLAYERS = 4;
const HEAD_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);

/** With neither a preset nor cards, the lobby's own deck is played. */
export interface Plan {
  readonly players: number;
  readonly preset?: PresetId;
  readonly cards?: Deck;
}

export function planGame(players: number | undefined, deck: string | undefined): Plan {
  if (deck === undefined) return { players: players ?? USUAL_PLAYERS };
  const preset = findPreset(deck);
  if (preset) return planPreset(players ?? USUAL_PLAYERS, preset);
  if (!deck.includes(',') && !findRole(deck)) {
    throw new Failure(
      `--deck: there is no preset ${JSON.stringify(deck)}. Name one of ${PRESET_IDS.join(', ')}, or list roles with commas between.`,
    );
  }
  const cards = readDeck(deck).deck;
  const seats = cards.length - CENTER_CARDS;
  if (players !== undefined && players !== seats) {
    throw new Failure(`--deck: ${players} players need ${players + CENTER_CARDS} cards, but this has ${cards.length}.`);
  }
  return { players: seats, cards };
}

function findPreset(typed: string): PresetId | undefined {
  return PRESET_IDS.find((preset) =>
    [preset, ...LANGUAGES.map((language) => messages(language).lobby.decks[preset].name)]
      .map(foldName)
      .includes(foldName(typed)),
  );
}

function planPreset(players: number, preset: PresetId): Plan {
  const suited = HEAD_COUNTS.filter((count) => preset === 'random' || fixedDeck(preset, count));
  if (suited.includes(players)) return { players, preset };
  throw new Failure(`--deck: ${preset} is for ${suited[0]} to ${suited.at(-1)} players, not ${players}.`);
}
