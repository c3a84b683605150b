import { callsFor, type Call } from './calls.js';
import type { Deck } from '../deck/deck.js';
import { CENTER_CARDS, centerPlace, type CenterPlace, type Seat } from '../places.js';
import { shuffled, type Random } from '../random.js';
import { ROLES, type RoleId } from '../roles/registry.js';

/** All that is public about a game before its cards are dealt. */
export interface Setup {
  readonly deck: Deck;
  /** Whether a werewolf who is alone may look at a center card. */
  readonly loneWolf: boolean;
  readonly seats: readonly Seat[];
  readonly center: readonly CenterPlace[];
  readonly extraCards: readonly RoleId[];
  /** In wake order. */
  readonly calls: readonly Call[];
}

export interface Deal {
  readonly seats: readonly RoleId[];
  readonly center: readonly RoleId[];
}

export function setUp(deck: Deck, loneWolf: boolean = true, calls: readonly Call[] = callsFor(deck)): Setup {
  const extraCards = deck.flatMap((card) => ROLES[card].extraCenterCard ?? []);
  return {
    deck,
    loneWolf,
    seats: Array.from({ length: deck.length - CENTER_CARDS }, (_, seat) => seat),
    center: Array.from({ length: CENTER_CARDS + extraCards.length }, (_, index) => centerPlace(index)),
    extraCards,
    calls,
  };
}

export function dealCards({ deck, seats, extraCards }: Setup, random: Random): Deal {
  const cards = shuffled(deck, random);
  return { seats: cards.slice(0, seats.length), center: cards.slice(seats.length).concat(extraCards) };
}

export function deckOf(deal: Deal): RoleId[] {
  return [...deal.seats, ...deal.center.slice(0, CENTER_CARDS)];
}
