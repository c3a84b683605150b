import { counted } from '../grammar.js';

export const result = {
  result: {
    counting: '🗳️ Counting the votes…',
    votesAreIn: '🗳️ The votes are in',
    votesAgainst: (count: number): string => counted(count, 'vote', 'votes'),
    skip: 'Skip',
    nobodyDied: 'Nobody died.',
    story: 'Full story',
    more: 'The rest of the story',
    twists: 'Why it ended this way',
    votes: 'Votes',
    cards: 'Cards, from deal to dawn',
    night: 'What happened at night',
    claims: 'What players said they were dealt',
    honest: 'true',
    false: (dealt: string): string => `false, was dealt ${dealt}`,
    onlyAtDawn: (dealt: string): string => `true at dawn, but was dealt ${dealt}`,
    falseStory: 'right card, false story',
    computers: 'Why the computers voted',
    reason: (role: string, motive: string): string => `I thought my role was ${role}. ${motive}`,
    motives: {
      hunt: (target: string): string => `${target} was my best bet for an enemy.`,
      tactics: (target: string): string => `As the votes stood, choosing ${target} served me best.`,
      spare: (target: string): string => `My best bet was that nobody was an enemy, so I spent my vote on ${target}.`,
      frame: (target: string): string => `${target} was the easiest to blame.`,
      'court-death': (target: string): string => `I only wanted to die, and a vote for ${target} did no harm.`,
      'hunt-oracle': (target: string): string => `${target} was my best bet for the Oracle.`,
      'no-oracle': (target: string): string =>
        `My best bet was that nobody was the Oracle, so I spent my vote on ${target}.`,
      'take-leader': (target: string): string => `I wanted to take the Leader, and I believed that was ${target}.`,
      'own-goal': (target: string): string => `I had a goal of my own, and a vote for ${target} served it best.`,
      protect: (target: string): string => `${target} seemed innocent and in danger.`,
    },
    score: 'Wins tonight',
    playAgain: 'Play again',
  },
};
