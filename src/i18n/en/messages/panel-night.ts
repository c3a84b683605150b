import { plural } from '../grammar.js';

export const panelNight = {
  night: {
    yourTurn: 'Your turn!',
    timeLeft: (when: string): string => `Time is up ${when}.`,
    awake: 'You are awake',
    nothingToChoose: 'Nothing more to do this turn.',
    asleep: 'You are asleep',
    frightened: 'You are frightened, and sleep until dawn',
    whyKnock: 'Knock if you like: when all click, a click on the mic gives nobody away.',
    noChoice: 'You have nothing to choose',
    chosen: 'You can still change it',
    early: 'Choose early, if you like',
    earlyNote: 'It happens on your turn. Until then you can change it.',
    foiled: 'Your early choice is no longer possible. Choose again.',
    half: (targets: string, left: number): string => `${targets}, and… pick ${plural(left, 'one', 'two')} more.`,
    planned: (role: string, choice: string): string => `Saved for your turn as ${role}: ${choice}`,
    marksOf: (players: string, count: number): string => plural(count, `${players}'s mark`, `the marks of ${players}`),
    pass: 'Pass',
    undo: 'Undo',
    knock: 'Knock',
    other: 'Other',
    moreChoices: (button: string, count: number): string =>
      `“${button}” shows your other ${plural(count, 'choice', 'choices')}.`,
    orMarks: (count: number): string => plural(count, 'Or pick a mark…', 'Or pick two marks…'),
    me: 'Me',
  },
};
