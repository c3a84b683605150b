import type { TeamRules } from './team.js';

export const apprenticeAssassin: TeamRules<'apprentice-assassin'> = {
  solitary: true,
  joins: ({ roles }) => (roles.includes('assassin') ? null : 'assassin'),
  wins: ({ dead, roles }) => dead.some((seat) => roles[seat] === 'assassin'),
  quarry: ({ roles }) => [...roles.keys()].filter((seat) => roles[seat] === 'assassin'),
  victory: () => 'apprentice-assassin',
  emblems: { 'apprentice-assassin': 'apprentice-assassin' },
  colours: { deep: '#1f4527', glow: '#3d7a45', light: '#bfe8b0', horizon: '#4b8052', moon: '#e9f7d8' },
};
