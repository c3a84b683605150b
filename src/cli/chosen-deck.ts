import { randomInt } from 'node:crypto';
import { readCards } from '../computer/simulation/read-deck.js';
import { findDeck } from '../discord/decks.js';
import type { Language } from '../i18n/language.js';
import { Failure } from '../lib/failure.js';
import { deckFaults, type Deck } from '../rules/deck.js';
import { CENTER_CARDS, MAX_PLAYERS, MIN_PLAYERS } from '../rules/places.js';
import { defaultPreset, fixedDeck, randomDeck, type PresetId } from '../rules/presets.js';

/** A preset for that many players, or the cards that were typed. An illegal deck gets the deck builder's words. */
export async function chosenDeck(typed: string, players: number | undefined, language: Language): Promise<Deck> {
  const preset = findDeck(typed, [])?.choice;
  if (typeof preset === 'string') return presetDeck(preset, players);
  const deck = readCards(typed);
  const faults = deckFaults(deck, players ?? Math.min(Math.max(deck.length - CENTER_CARDS, MIN_PLAYERS), MAX_PLAYERS));
  if (faults.length === 0) return deck;
  const { faultText } = await import('../discord/views/deck.js');
  const { Wording } = await import('../discord/views/wording.js');
  throw new Failure(faults.map((fault) => faultText(fault, new Wording(language))).join('\n'));
}

function presetDeck(preset: PresetId | 'default', players: number | undefined): Deck {
  if (players === undefined) throw new Failure(`--deck ${preset} is a preset. Say how many play, such as --players 5.`);
  if (preset === 'random') return randomDeck(players, randomInt);
  const deck = fixedDeck(preset === 'default' ? defaultPreset(players) : preset, players);
  if (deck) return deck;
  throw new Failure(`--deck ${preset} has no deck for ${players} players. Try --deck default.`);
}
