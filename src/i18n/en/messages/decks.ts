import type { RoleId } from '../../../rules/roles/registry.js';
import { counted } from '../grammar.js';
import { many, oneEach } from '../roles/nouns.js';

export const decks = {
  decks: {
    default: { name: 'Standard', about: 'Adapts to the number of players' },
    custom: { name: 'Custom' },
    'first-game': { name: 'First game', about: 'The simplest roles' },
    classic: { name: 'Classic', about: 'A bit of everything' },
    bluffers: { name: 'Bluffers', about: 'More reasons to lie' },
    chaos: { name: 'Chaos', about: 'Nobody keeps their card' },
    daybreak: { name: 'Daybreak', about: 'Roles from the expansion' },
    mixed: { name: 'Mixed', about: 'Base and Daybreak roles' },
    'first-vampire': { name: 'First Vampire game', about: 'A bite and a few marks' },
    vampire: { name: 'Vampire', about: 'Roles from the Vampire box' },
    'first-alien': { name: 'First Alien game', about: 'Calls that change every game' },
    alien: { name: 'Alien', about: 'Roles from the Alien box' },
    epic: { name: 'Epic battle', about: 'Three sides at once' },
    bonus: { name: 'Bonus roles', about: 'Base and bonus roles' },
    random: { name: 'Random', about: 'A random mix of base roles' },
    'random-all': { name: 'Random, all boxes', about: 'A random mix of every role' },
  },
  /** Shorter than the teams' own names, which serve for the rest. */
  teamShare: {
    village: 'village',
    wolves: 'wolves',
    vampires: 'vampires',
    aliens: 'aliens',
  },
  otherTeams: 'and others',
  epic: 'This deck can become an **epic battle**.',
  epicRules: (monsters: readonly RoleId[]): string =>
    monsters.length === 2
      ? `It does when ${many(monsters)} and the village are all in play. If the vote then kills just one player, second place dies too. The village needs ${oneEach(monsters)} dead. Each kind of monster needs one of the other kind dead, and none of its own.`
      : `It does when three sides are in play, out of ${many(monsters)} and the village. If the vote then kills just one player, second place dies too. The village needs two kinds of monster dead. Each kind needs one of another dead, and none of its own.`,
  leaningNote: (leaning: string): string =>
    `Wins among computer players: ${leaning}. Rounding and shared wins can keep the total from being 100%.`,
  faults: {
    tooFew: (count: number): string =>
      `The deck needs ${counted(count, 'more card', 'more cards')}: one per player, and three for the center.`,
    tooMany: (count: number): string =>
      `The deck has ${counted(count, 'card', 'cards')} too many: you need one per player, and three for the center. Remove cards, or add players.`,
    forMorePlayers: (players: number): string =>
      `This deck is for ${players} players. Fill the table, or choose another deck.`,
    realCardsOnly:
      'This deck is only for real cards, with `/werewolf narrate`. Choose another deck, or change its cards.',
    overfull: (count: number, limit: number): string =>
      `That would make ${count} cards, and a deck being built holds ${limit}. Add fewer, or remove some first.`,
    unsuited: (preset: string, [least, most]: readonly number[], players: number, others: string): string =>
      `${preset} is for ${least} to ${most} players. The closest decks for ${players} are ${others}.`,
    noWerewolf: 'The deck needs a werewolf, a vampire or an alien.',
    noMonsterCard: (role: string): string => `The ${role} does not count as one.`,
    separated: (role: string): string => `${role} cards must be added as a pair.`,
    tooManyCopies: (role: string, limit: number): string => `The deck can have at most ${limit}× ${role}.`,
    idle: (role: string, partners: readonly string[]): string =>
      `The ${role}'s night power does nothing in this deck. Add the ${partners.join(' or the ')}, or remove the ${role}.`,
  },
};
