import { randomInt } from 'node:crypto';
import { findDeck } from '../../discord/decks/lookup.js';
import { faultText } from '../../discord/views/deck.js';
import { Wording } from '../../discord/views/wording.js';
import { gameWords } from '../../i18n/game-words.js';
import type { Language } from '../../i18n/language.js';
import { messages } from '../../i18n/messages.js';
import { readTypedDeck } from '../../i18n/typed-deck/read.js';
import { Failure } from '../../lib/failure.js';
import type { Deck } from '../../rules/deck/deck.js';
import { defaultPreset, isFixedPreset, type PresetId } from '../../rules/deck/presets.js';
import { MAX_REAL_CARDS, MIN_REAL_CARDS, realCardsFaults, realCardsPreset } from '../../rules/deck/real-cards.js';
import type { DeckDraft } from '../../rules/deck/source.js';
import { announcersIn } from '../../rules/draws/taps.js';
import { printedDeck } from './printed-script.js';

/** The cards that were typed, or a preset for that many players. With no deck, it is the standard one. */
export function chosenDeck(typed: string | undefined, players: number | undefined, language: Language): Deck {
  const deck = namedDeck(typed, players, language);
  const announcers = announcersIn(deck).map((role) => gameWords(language).roles[role].name);
  if (announcers.length === 0) return deck;
  throw new Failure(messages(language).narrateCommand.needsAnswers(announcers));
}

function namedDeck(typed: string | undefined, players: number | undefined, language: Language): Deck {
  const { narrateCommand: say, lobby } = messages(language);
  if (typed === undefined && players === undefined) throw new Failure(say.noDeck);
  const preset = findDeck(typed ?? 'default', []);
  if (typeof preset !== 'string') return typedDeck(typed ?? '', players, language);
  if (players === undefined) throw new Failure(say.presetNeedsPlayers(lobby.decks[preset].name));
  return readyDeck(preset === 'default' ? defaultPreset(players) : preset, players, language);
}

/** A random one is drawn again until none of its cards needs an answer. */
function readyDeck(preset: PresetId, players: number, language: Language): Deck {
  const deck = realCardsPreset(preset, players, randomInt);
  if (!deck) throw new Failure(faultsOf({ deck: [], deckSource: preset }, players, language).join('\n'));
  return isFixedPreset(preset) || announcersIn(deck).length === 0 ? deck : readyDeck(preset, players, language);
}

function typedDeck(typed: string, players: number | undefined, language: Language): Deck {
  const say = messages(language).narrateCommand;
  const reading = readTypedDeck(typed, { language, players, presets: true });
  if ('questions' in reading) throw new Failure(reading.questions.join('\n'));
  const { deck } = reading;
  if (deck.length === 0) throw new Failure(say.noDeck);
  const faults =
    deck.length < MIN_REAL_CARDS || deck.length > MAX_REAL_CARDS
      ? [say.deckSize(deck.length, MIN_REAL_CARDS, MAX_REAL_CARDS)]
      : players === undefined
        ? []
        : faultsOf({ deck, deckSource: 'custom' }, players, language);
  if (faults.length === 0) return deck;
  throw new Failure([...faults, say.readAs(printedDeck(deck, language))].join('\n'));
}

/** In the deck builder's words. */
function faultsOf(draft: DeckDraft, players: number, language: Language): string[] {
  return realCardsFaults(draft, players).map((fault) => faultText(fault, new Wording(language)));
}
