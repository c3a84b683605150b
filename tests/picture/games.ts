import type { GameRecord } from '../../src/rules/record/record.js';

export const NAMES = ['Ana', 'Bia', 'Caio', 'Duda', '🤖 Otto', 'Fernanda', 'Guilherme', 'Helô', 'Ícaro', 'João Pedro'];

/** No player is a werewolf, and the Minion alone dies. */
export const NO_WINNER: GameRecord = {
  version: 1,
  seats: ['minion', 'seer', 'villager'],
  center: ['werewolf', 'werewolf', 'robber'],
  night: [],
  votes: [null, 0, 0],
};

/** The Robber steals the Werewolf and dies for it, beside the Tanner. */
export const TWO_TEAMS: GameRecord = {
  version: 1,
  seats: ['robber', 'werewolf', 'tanner', 'troublemaker', 'seer'],
  center: ['werewolf', 'villager', 'drunk'],
  night: [
    { seat: 0, as: 'robber', targets: ['s1'] },
    { seat: 3, as: 'troublemaker', targets: ['s2', 's4'] },
  ],
  votes: [4, 0, 0, 4, 1],
};

/** The picture in the README. */
export const LIVELY: GameRecord = {
  version: 1,
  seats: ['werewolf', 'robber', 'troublemaker', 'hunter', 'drunk', 'seer'],
  center: ['tanner', 'werewolf', 'villager'],
  night: [
    { seat: 5, as: 'seer', targets: ['s0'] },
    { seat: 1, as: 'robber', targets: ['s0'] },
    { seat: 2, as: 'troublemaker', targets: ['s0', 's3'] },
    { seat: 4, as: 'drunk', targets: ['c0'] },
  ],
  votes: [1, 0, 3, 0, 1, 0],
};

/** Seven moves, the most that a night can hold. */
export const BUSIEST: GameRecord = {
  version: 1,
  seats: [
    'doppelganger',
    'village-idiot',
    'alpha-wolf',
    'robber',
    'witch',
    'troublemaker',
    'drunk',
    'paranormal-investigator',
    'sentinel',
    'curator',
  ],
  center: ['apprentice-seer', 'hunter', 'bodyguard', 'werewolf'],
  night: [
    { seat: 8, as: 'sentinel', targets: ['s7'] },
    { seat: 0, as: 'doppelganger', targets: ['s1'] },
    { seat: 0, as: 'village-idiot', direction: 'up' },
    { seat: 2, as: 'alpha-wolf', targets: ['s5'] },
    { seat: 7, as: 'paranormal-investigator', targets: ['s5'] },
    { seat: 3, as: 'robber', targets: ['s4'] },
    { seat: 4, as: 'witch', targets: ['c1', 's9'] },
    { seat: 5, as: 'troublemaker', targets: ['s0', 's8'] },
    { seat: 1, as: 'village-idiot', direction: 'down' },
    { seat: 6, as: 'drunk', targets: ['c2'] },
    { seat: 9, as: 'curator', targets: ['s6'], artifact: 'void' },
  ],
  votes: [8, 8, 8, 8, 9, 9, 9, 9, 7, 2],
};

/** Every kind of token, and no move. */
export const TOKENS: GameRecord = {
  version: 1,
  seats: ['sentinel', 'revealer', 'curator', 'doppelganger', 'hunter', 'bodyguard', 'dream-wolf'],
  center: ['mystic-wolf', 'insomniac', 'tanner'],
  night: [
    { seat: 0, as: 'sentinel', targets: ['s6'] },
    { seat: 3, as: 'doppelganger', targets: ['s4'] },
    { seat: 1, as: 'revealer', targets: ['s3'] },
    { seat: 2, as: 'curator', targets: ['s1'], artifact: 'claw' },
  ],
  votes: [4, 4, 6, 0, 3, 6, null],
};

/** An epic battle with every cause of death but a shot, a traitor, the disease, and moves of marks and of cards. */
export const EPIC: GameRecord = {
  version: 1,
  seats: [
    'count',
    'werewolf',
    'diseased',
    'cupid',
    'instigator',
    'assassin',
    'pickpocket',
    'gremlin',
    'robber',
    'cursed',
  ],
  center: ['prince', 'master', 'renfield'],
  night: [
    { seat: 0, as: 'vampire', targets: ['m8'] },
    { seat: 0, as: 'count', targets: ['m2'] },
    { seat: 2, as: 'diseased', targets: ['m3'] },
    { seat: 3, as: 'cupid', targets: ['m1', 'm4'] },
    { seat: 4, as: 'instigator', targets: ['m6'] },
    { seat: 5, as: 'assassin', targets: ['m0'] },
    { seat: 8, as: 'robber', targets: ['s2'] },
    { seat: 6, as: 'pickpocket', targets: ['m7'] },
    { seat: 7, as: 'gremlin', targets: ['m8', 'm5'] },
  ],
  votes: [1, 9, 1, 1, 0, 0, 1, 1, 3, 0],
};

export const ODD_NAMES = [
  '\u200b\u3164\u2800',
  '🐺🎉👨‍👩‍👧🇧🇷'.repeat(8),
  'مرحبا بالعالم',
  '李小龍',
  'Дмитрий',
  'Z̴̢̛̖̗̘̙̜̝̞̟̠a̷̡̧̨̛͇͈͉͍l̶̡̢̧̨̛g̸̡̢̧̨̛̖ơ̵̡̢̧̨',
  'W'.repeat(5000),
  '𝓐𝓷𝓪',
  '\u202eAna\n',
  '꧁Nguyễn ❤️ शक्ति꧂',
];
