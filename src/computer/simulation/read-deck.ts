import { Failure } from '../../lib/failure.js';
import { findRole } from '../../i18n/game-words.js';
import { deckRule } from '../../replay/replay.js';
import { deckFaults, inWakeOrder, type Deck } from '../../rules/deck/deck.js';
import { CENTER_CARDS, MAX_PLAYERS, MIN_PLAYERS } from '../../rules/places.js';
import { ROLE_IDS, type RoleId } from '../../rules/roles/registry.js';
import { setUp, type Setup } from '../../rules/night/setup.js';

/** The order in which the cards were typed makes no difference. */
export function readCards(typed: string): Deck {
  const names = typed.split(',').map((name) => name.trim());
  return inWakeOrder(names.filter((name) => name !== '').map(roleNamed));
}

export function readDeck(typed: string): Setup {
  const deck = readCards(typed);
  const players = deck.length - CENTER_CARDS;
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
    const sizes = `${MIN_PLAYERS + CENTER_CARDS} to ${MAX_PLAYERS + CENTER_CARDS} cards`;
    throw new Failure(`--deck: a deck has ${sizes}, ${CENTER_CARDS} more than players, but this has ${deck.length}.`);
  }
  const faults = deckFaults(deck, players);
  if (faults.length > 0) throw new Failure(`--deck: ${faults.map(deckRule).join('; ')}.`);
  return setUp(deck);
}

function roleNamed(name: string): RoleId {
  const role = findRole(name);
  if (role) return role;
  throw new Failure(
    `--deck: there is no role ${JSON.stringify(name)}. Put commas between any of: ${ROLE_IDS.join(', ')}.`,
  );
}
