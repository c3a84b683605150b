import { callsFor, type Call } from './calls.js';
import { deckFactsOf, type Deck } from '../deck/deck.js';
import type { Announced } from '../draws/draw.js';
import { drawCalls } from '../draws/drawn-calls.js';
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
  /** What the narrator will announce where no player speaks. It is as secret as the cards. */
  readonly madeUp?: Announced;
}

/** Without `calls` nothing is drawn, which will do to look at a deck, but not to play it. */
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

/** For one game, with its draws made. */
export const drawSetup = (deck: Deck, random: Random, loneWolf: boolean = true): Setup =>
  setUp(deck, loneWolf, drawCalls(deck, random));

/** Undefined for a game in which nothing is announced. */
export function makeUpAnnouncements(
  { deck, calls }: Pick<Setup, 'deck' | 'calls'>,
  random: Random,
): Announced | undefined {
  let madeUp: Announced | undefined;
  for (const { role, forCopy, variant } of calls) {
    const announces = role && !forCopy && ROLES[role].announces;
    if (announces) madeUp = { ...madeUp, ...announces.makeUp(deckFactsOf(deck), random, variant) };
  }
  return madeUp;
}

export function dealCards(setup: Setup, random: Random): Deal {
  const { deck, seats, extraCards } = setup;
  const cards = shuffled(deck, random);
  const deal = { seats: cards.slice(0, seats.length), center: cards.slice(seats.length).concat(extraCards) };
  const madeUp = makeUpAnnouncements(setup, random);
  return madeUp ? { ...deal, madeUp } : deal;
}

export function deckOf(deal: Deal): RoleId[] {
  return [...deal.seats, ...deal.center.slice(0, CENTER_CARDS)];
}
