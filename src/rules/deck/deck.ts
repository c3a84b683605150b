import type { DeckFacts } from '../draws/variants.js';
import { CENTER_CARDS, MAX_PLAYERS, MIN_PLAYERS } from '../places.js';
import { isMonster, ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';

/** The cards that are shuffled. An extra center card is not one of them. */
export type Deck = readonly RoleId[];

export type DeckFault =
  | { readonly kind: 'too-few-cards'; readonly count: number }
  | { readonly kind: 'too-many-cards'; readonly count: number }
  | { readonly kind: 'no-werewolf' }
  | { readonly kind: 'separated'; readonly role: RoleId }
  | { readonly kind: 'too-many-copies'; readonly role: RoleId; readonly limit: number };

export function countOf(deck: Deck, role: RoleId): number {
  return deck.reduce((count, card) => (card === role ? count + 1 : count), 0);
}

export const deckFactsOf = (deck: Deck): DeckFacts => ({
  players: deck.length - CENTER_CARDS,
  has: (circle) => deck.some((card) => ROLES[card].circle === circle),
  teams: deck.map((card) => ROLES[card].team),
});

export function inWakeOrder(deck: Deck): RoleId[] {
  return deck.toSorted((a, b) => ROLE_IDS.indexOf(a) - ROLE_IDS.indexOf(b));
}

/** Each role of the deck once, in wake order. */
export function rolesIn(deck: Deck): RoleId[] {
  return ROLE_IDS.filter((role) => deck.includes(role));
}

/** The head count that comes nearest to suiting it. */
export function playersFor(deck: Deck): number {
  return Math.min(Math.max(deck.length - CENTER_CARDS, MIN_PLAYERS), MAX_PLAYERS);
}

export function sizeFaults(deck: Deck, players: number): DeckFault[] {
  const surplus = deck.length - players - CENTER_CARDS;
  if (surplus === 0) return [];
  return [{ kind: surplus < 0 ? 'too-few-cards' : 'too-many-cards', count: Math.abs(surplus) }];
}

/** Whether the bot can deal it, at a table of the right size. */
export const canBeDealt = (deck: Deck): boolean => deckFaults(deck, playersFor(deck)).length === 0;

export function deckFaults(deck: Deck, players: number): DeckFault[] {
  const faults = sizeFaults(deck, players);
  if (!deck.some(isMonster)) faults.push({ kind: 'no-werewolf' });
  for (const role of rolesIn(deck)) {
    const { copies, inseparable } = ROLES[role];
    const count = countOf(deck, role);
    if (count > copies) faults.push({ kind: 'too-many-copies', role, limit: copies });
    if (count < copies && inseparable) faults.push({ kind: 'separated', role });
  }
  return faults;
}
