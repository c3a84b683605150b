import { counted, plural } from './grammar.js';

/** Names come marked up and listed, and odds as whole percents. */
export const coach = {
  title: 'What could we have known?',
  method:
    'The coach reads only the claims on the table, not what was said aloud. An enemy is a werewolf or a vampire at dawn.',
  methodWithAliens:
    'The coach reads only the claims and what the night showed to everyone, not what players said aloud. An enemy is an alien at dawn.',
  silent: (preset: string): string =>
    `The coach has nothing to say about this game. With cards from the Alien box, its odds have been shown to be honest only for the “${preset}” deck.`,
  otherRules: "The Locutor's rules have changed since that game, so the coach cannot read it.",
  gone: 'That game is no longer stored, so the coach cannot read it.',
  busy: 'The coach is busy. Try again in a minute.',
  outlook: {
    noClaims: 'No claims were recorded, so there is too little to go by.',
    tooFewClaims: (claims: number, players: number): string =>
      `Only ${claims} of ${players} players put a claim on the table: too few to tell.`,
    cannotTell: 'The claims did not set anyone apart, so there was no telling.',
    peace: (odds: number): string => `By the claims, the best bet was that no player was an enemy (${odds}%).`,
    pointed: (suspects: string): string => `The clues pointed at ${suspects}.`,
    leaned: (suspect: string): string => `The clues leaned towards ${suspect}, but not by much.`,
    'coin-toss': (suspects: string): string => `It was a coin toss: the clues could not decide between ${suspects}.`,
  },
  enemies: (names: string, count: number): string =>
    count === 0
      ? 'At dawn, no player was an enemy.'
      : `At dawn, the ${plural(count, 'enemy was', 'enemies were')} ${names}.`,
  conflicts: {
    heading: 'Claims that could not all be true',
    none: 'No claim ruled out another for certain.',
    more: (count: number): string => `And ${count} more.`,
    noSuchCard: (card: string): string => `the deck has no ${card}.`,
    tooMany: (card: string, places: string, copies: number): string =>
      `${card} would have been dealt to ${places}, but the deck has only ${counted(copies, 'such card', 'such cards')}.`,
    twoCards: (place: string, first: string, second: string): string =>
      `the card dealt to ${place} would be both ${first} and ${second}.`,
    seen: (witness: string, other: string, role: string): string =>
      `${witness} says they were shown ${other} at night, but would not have been shown the ${role}.`,
    'not-seen': (witness: string, other: string, role: string): string =>
      `${other} claims ${role}, but ${witness} would then have been shown them at night.`,
  },
  keyClaim: {
    heading: 'The claim that mattered most',
    claim: (teller: string, role: string, isTrue: boolean): string =>
      `${teller} claimed ${role}, and the story was ${isTrue ? 'true' : 'false'}.`,
    shift: (about: string, from: number, to: number): string =>
      `It took the odds of ${about} being an enemy from ${from}% to ${to}%.`,
  },
  advice: {
    heading: 'Your best vote, on what you knew',
    everyone: "Each player's best vote, on what they knew",
    role: (role: string): string => `Your likeliest role at dawn was ${role}.`,
    suspect: (target: string, odds: number): string =>
      `Your best vote was ${target}: ${odds}% to be an enemy, from your seat.`,
    tactical: (target: string): string => `No vote gave you a better chance of winning than choosing ${target}.`,
    cannotTell: 'Nothing that you knew pointed at anyone, so your vote had to be a guess.',
    anyone: 'a guess',
    circle: (target: string): string =>
      `Your best chance was a circle vote, with yours on ${target}, so that nobody dies.`,
    followed: 'That is how you voted.',
    votedFor: (target: string): string => `You voted for ${target}.`,
    abstained: 'You did not vote.',
  },
  chart: {
    heading: 'Odds of being an enemy, from the table alone',
    peace: 'No enemy',
    truth: 'What was true at dawn',
  },
};

export type CoachWords = typeof coach;
