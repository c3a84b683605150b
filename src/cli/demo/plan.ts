import { readDeck } from '../../computer/simulation/read-deck.js';
import { Failure } from '../../lib/failure.js';
import { findRole, foldName } from '../../i18n/game-words.js';
import { LANGUAGES } from '../../i18n/language.js';
import { messages } from '../../i18n/messages.js';
import type { Deck } from '../../rules/deck/deck.js';
import { CENTER_CARDS } from '../../rules/places.js';
import { isFixedPreset, PRESET_IDS, presetsLike, rangeOf, suits, type PresetId } from '../../rules/deck/presets.js';

const USUAL_PLAYERS = 4;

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
  if (!isFixedPreset(preset) || suits(preset, players)) return { players, preset };
  const others = presetsLike(preset, players).join(', ');
  throw new Failure(
    `--deck: ${preset} is for ${rangeOf(preset).join(' to ')} players, not ${players}. For ${players}, try ${others}.`,
  );
}
