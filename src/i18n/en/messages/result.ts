export const result = {
  result: {
    counting: '🗳️ Counting the votes…',
    votes: 'Votes',
    cards: 'Cards, from deal to dawn',
    night: 'What happened at night',
    claims: 'Claims',
    honest: 'true',
    false: 'false',
    falseStory: 'half true',
    computers: 'Why the computers voted',
    reason: (role: string, motive: string): string => `I thought my role was ${role}. ${motive}`,
    motives: {
      hunt: (target: string, odds: number): string => `${target} was my best bet for a werewolf (${odds}%).`,
      spare: (target: string): string => `I did not think anyone was a werewolf, so I threw my vote away on ${target}.`,
      frame: (target: string): string => `${target} was the easiest to blame.`,
      'court-death': (target: string): string => `I only wanted to die, and a vote for ${target} did no harm.`,
      protect: (target: string): string => `${target} seemed innocent and in danger.`,
    },
    score: 'Wins tonight',
    playAgain: 'Play again',
  },
};
