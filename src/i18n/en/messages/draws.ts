import { plural } from '../grammar.js';

/** The Alien box at a dealt table. The draws' own sentences are in `written-draws.ts`. */
export const draws = {
  button: 'Draws',
  title: "Tonight's draws",
  noneYet: 'Each draw is told when its role is called.',
  seats: 'Seats',
  ownSeat: (number: number): string => `Seat ${number}`,
  replies: { yes: 'Yes', no: 'No', even: 'Even', odd: 'Odd' },
  /** What decides the game, in a few words each. */
  brief: {
    hunt: 'Hunt: kill the Oracle',
    prophecy: (team: string): string => `Prophecy: ${team}`,
    absorbs: {
      next: (reach: number): string => plural(reach, 'the next seat', `the next ${reach}`),
      previous: (reach: number): string => plural(reach, 'the previous seat', `the previous ${reach}`),
      neighbours: (reach: number): string => `${reach} on each side`,
    },
    mask: 'Silenced',
    shroud: 'Looking away',
    doubleVote: 'Double vote',
    shorterDay: 'Shorter day',
  },
  exposed: (place: string, role: string): string => `${place} is face up: ${role}.`,
  /** What a question is, for a player whose card has no part in it. */
  summons: { empath: "The Empath's question", ripple: 'Ripple' },
  asks: {
    centerCards: (count: number): string => plural(count, 'Pick a center card.', `Pick ${count} center cards.`),
    receiver: 'Who gets the card that you saw? You must swap it with theirs.',
    aloud: 'Everyone will hear your answer.',
    ifPicker: 'Your pick counts only if that is you.',
  },
  answeredFor: 'Time ran out, so the Locutor answered for you.',
  goals: {
    absorbed: (names: string): string => `You absorbed ${names}.`,
    neighbours: (names: string): string => `Your neighbors are ${names}.`,
    prophecy: (team: string): string => `The prophecy: ${team}.`,
    standIn: 'If no player is on that side, you need the village to win.',
    ifOracle: 'If you are the Oracle by dawn, you win only if you live.',
    huntFirst: 'In a hunt, only the hunt decides who wins.',
  },
  claims: {
    sense: 'Did an alien tap you?',
    shared: (picker: string): string => `Which card did ${picker} pick for you all?`,
    noCard: 'None',
    pointed: 'Whom did you point at?',
    pointing: (name: string): string => `Whom did ${name} point at?`,
    receiver: 'Who got that card?',
    seen: {
      aliens: 'Which aliens did you see?',
      cows: 'Whom did you see as the Cow?',
      rivals: 'Whom did you see as Groob or Zerb?',
    },
  },
};
