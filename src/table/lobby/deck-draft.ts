import { savedSource, type DeckDraft, type DeckSource, type DraftFault } from '../../rules/deck/source.js';
import { countOf, inWakeOrder, type Deck } from '../../rules/deck/deck.js';
import { MIN_PLAYERS } from '../../rules/places.js';
import { defaultPreset, isFixedPreset, isPreset, presetDeck, suits, type PresetId } from '../../rules/deck/presets.js';
import type { Random } from '../../rules/random.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { DeckChoice, DeckMove } from '../input.js';
import type { Refusal } from '../transition.js';

/** Room to add a whole deck before taking the old one out, and all that a menu can list. */
const LARGEST_DRAFT = 25;

type Changed = DeckDraft | { readonly refusal: Refusal };

const faulty = (fault: DraftFault): Changed => ({ refusal: { kind: 'bad-deck', faults: [fault] } });
const ALREADY_DONE: Changed = { refusal: { kind: 'already-done' } };

/** The cards on the table stay if they suit the head count. */
export function deckFor(source: DeckSource, current: Deck | null, heads: number, random: Random): Deck {
  const preset = source === 'default' ? defaultPreset(Math.max(heads, MIN_PLAYERS)) : source;
  if (!isPreset(preset)) return inWakeOrder(current ?? []);
  const suited = presetDeck(preset, heads, random);
  return suited.length === current?.length ? inWakeOrder(current) : suited;
}

export function changeDeck({ deck }: DeckDraft, move: DeckMove, heads: number, random: Random): Changed {
  if (move.type === 'choose-deck') return chooseDeck(move.choice, Math.max(heads, MIN_PLAYERS), random);
  return move.type === 'add-cards' ? addCards(deck, move.roles) : removeCards(deck, move.roles);
}

function chooseDeck(choice: DeckChoice, players: number, random: Random): Changed {
  if (typeof choice !== 'string') return withCards(choice.cards, savedSource(choice.name));
  const preset: PresetId = choice === 'default' ? defaultPreset(players) : choice;
  if (isFixedPreset(preset) && !suits(preset, players)) return faulty({ kind: 'unsuited', preset, players });
  return { deck: presetDeck(preset, players, random), deckSource: choice };
}

function withCards(cards: Deck, deckSource: DeckSource): Changed {
  if (cards.length > LARGEST_DRAFT) return faulty({ kind: 'overfull', count: cards.length, limit: LARGEST_DRAFT });
  return { deck: inWakeOrder(cards), deckSource };
}

function addCards(deck: Deck, roles: readonly RoleId[]): Changed {
  const cards = [...deck];
  for (const role of roles) {
    const spare = ROLES[role].copies - countOf(cards, role);
    if (spare <= 0) return ALREADY_DONE;
    cards.push(...Array<RoleId>(ROLES[role].inseparable ? spare : 1).fill(role));
  }
  return withCards(cards, 'custom');
}

function removeCards(deck: Deck, roles: readonly RoleId[]): Changed {
  const cards = [...deck];
  for (const role of roles) {
    if (!cards.includes(role)) return ALREADY_DONE;
    // The deck is in wake order, so copies lie together.
    cards.splice(cards.indexOf(role), ROLES[role].inseparable ? countOf(cards, role) : 1);
  }
  return withCards(cards, 'custom');
}
