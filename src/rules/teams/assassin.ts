import type { TeamRules } from './team.js';
import { holdersOf } from '../vote/trial.js';

/** `assassins-heir` is the win of an Apprentice who had no Assassin. */
export const assassin: TeamRules<'assassin' | 'assassins-heir'> = {
  solitary: true,
  joins: (dawn) => (holdersOf(dawn, 'assassin').length > 0 ? null : 'village'),
  wins: ({ dawn, dead }) => holdersOf(dawn, 'assassin').some((seat) => dead.includes(seat)),
  quarry: (dawn) => holdersOf(dawn, 'assassin'),
  victory: ({ roles }) => (roles.includes('assassin') ? 'assassin' : 'assassins-heir'),
  emblems: { assassin: 'assassin', 'assassins-heir': 'apprentice-assassin' },
  colours: { deep: '#2c333f', glow: '#566175', light: '#cfd8e6', horizon: '#5d6b85', moon: '#e8eefa' },
};
