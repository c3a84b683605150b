import type { TeamRules } from './team.js';

export const syntheticAlien: TeamRules<'synthetic-alien'> = {
  solitary: true,
  wins: ({ dead }, seat) => dead.includes(seat),
  spoils: {
    teams: ['village', 'aliens'],
    when: ({ dead, sides }) => dead.some((seat) => sides[seat] === 'synthetic-alien'),
  },
  victory: () => 'synthetic-alien',
  emblems: { 'synthetic-alien': 'synthetic-alien' },
  colours: { deep: '#173c66', glow: '#2f6cb3', light: '#b8dcff', horizon: '#3a73b8', moon: '#e3f2ff' },
};
