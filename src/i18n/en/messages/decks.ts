import type { Leaning } from '../../../rules/preset-leanings.js';
import { counted } from '../grammar.js';

export const decks = {
  decks: {
    default: { name: 'Standard', about: 'Adapts to the number of players' },
    custom: { name: 'Custom' },
    'first-game': { name: 'First game', about: 'Three simple powers' },
    classic: { name: 'Classic', about: 'A bit of everything' },
    bluffers: { name: 'Bluffers', about: 'More reasons to lie' },
    chaos: { name: 'Chaos', about: 'Nobody keeps their card' },
    daybreak: { name: 'Daybreak', about: 'Roles from the expansion' },
    mixed: { name: 'Mixed', about: 'Base and Daybreak roles' },
    random: { name: 'Random', about: 'A random mix of base roles' },
  },
  leaning: ({ village, wolves, tanner }: Leaning): string =>
    `village ${village}%, wolves ${wolves}%${tanner > 0 ? `, Tanner ${tanner}%` : ''}`,
  leaningNote: (leaning: string): string => `Wins among computer players: ${leaning}.`,
  faults: {
    tooFew: (count: number): string =>
      `The deck needs ${counted(count, 'more card', 'more cards')}: one per player, and three for the center.`,
    tooMany: (count: number): string =>
      `The deck has ${counted(count, 'card', 'cards')} too many: you need one per player, and three for the center.`,
    noWerewolf: 'The deck needs a werewolf or a vampire.',
    separated: (role: string): string => `${role} cards must be added as a pair.`,
    tooManyCopies: (role: string, limit: number): string => `The deck can have at most ${limit}× ${role}.`,
    idle: (role: string): string =>
      `Nothing in this deck can move the ${role}'s card, so there is little to learn from it.`,
  },
};
