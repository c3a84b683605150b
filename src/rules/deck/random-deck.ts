import { idleRoles } from './advice.js';
import { deckFaults, inWakeOrder, type Deck } from './deck.js';
import { CENTER_CARDS } from '../places.js';
import { shuffled, type Random } from '../random.js';
import { isMonster, ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';

const LEAST_MONSTERS = 2;
const PLAYERS_PER_MONSTER = 3;
/** Nearly every fixed preset gives the village at least half of the cards. */
const LEAST_VILLAGE_SHARE = 0.5;

const ALL_CARDS = ROLE_IDS.flatMap((role) => Array<RoleId>(ROLES[role].copies).fill(role));

export function drawnDeck(preset: 'random' | 'random-all', players: number, random: Random): Deck {
  return (preset === 'random' ? randomBaseDeck : randomMixedDeck)(players, random);
}

/** Of base roles, with both Werewolves. */
export function randomBaseDeck(players: number, random: Random): Deck {
  const cards = ALL_CARDS.filter((card) => ROLES[card].box === 'base');
  const others = cards.filter((card) => !isMonster(card));
  return firstPlayable(players, () => [...cards.filter(isMonster), ...shuffled(others, random)]);
}

/** Of every box, with two monsters, or three at a large table. */
export function randomMixedDeck(players: number, random: Random): Deck {
  const monsters = Math.max(LEAST_MONSTERS, Math.floor(players / PLAYERS_PER_MONSTER));
  const others = ALL_CARDS.filter((card) => !isMonster(card));
  for (;;) {
    const deck = firstPlayable(players, () => [
      ...shuffled(ALL_CARDS.filter(isMonster), random).slice(0, monsters),
      ...shuffled(others, random),
    ]);
    if (deck.filter((card) => ROLES[card].team === 'village').length >= deck.length * LEAST_VILLAGE_SHARE) return deck;
  }
}

/** Draws until the top of the pile is a legal deck with no idle role. */
function firstPlayable(players: number, pile: () => Deck): Deck {
  for (;;) {
    const deck = pile().slice(0, players + CENTER_CARDS);
    if (deckFaults(deck, players).length === 0 && idleRoles(deck).length === 0) return inWakeOrder(deck);
  }
}
