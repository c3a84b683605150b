import { list, plural } from '../grammar.js';

/** Plain text, since the terminal and the web page show it too. */
export const unusualDeck = {
  extraCopies: (cards: readonly string[]): string => `More copies than the box has: ${list(cards)}.`,
  single: (role: string): string => `There is only one ${role} card, and they usually come as a pair.`,
  noMonster: 'This deck has no werewolf, vampire or alien.',
  idle: (roles: readonly string[]): string =>
    `The night ${plural(roles.length, 'power', 'powers')} of the ${list(roles)} ${plural(roles.length, 'does', 'do')} nothing in this deck.`,
};
