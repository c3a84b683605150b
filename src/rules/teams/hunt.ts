// The only two teams of a game in which the Oracle guessed wrong.
import { isHunt } from '../draws/oracle-questions.js';
import type { TeamRules } from './team.js';

export const oracle: TeamRules<'oracle'> = {
  solitary: true,
  callsTruce: true,
  recruits: ({ announced }, role) => role === 'oracle' && isHunt(announced),
  wins: ({ dead }, seat) => !dead.includes(seat),
  victory: () => 'oracle',
  emblems: { oracle: 'oracle' },
  colours: { deep: '#5c1a52', glow: '#a03590', light: '#ffc2f2', horizon: '#a03d8c', moon: '#ffe3f8' },
};

/** `posse-peace` is its win when no player is an Oracle, and nobody dies. */
export const posse: TeamRules<'posse' | 'posse-peace'> = {
  solitary: true,
  callsTruce: true,
  recruits: ({ announced }, role) => role !== 'oracle' && isHunt(announced),
  wins: ({ dead, sides }) =>
    sides.includes('oracle') ? dead.some((seat) => sides[seat] === 'oracle') : dead.length === 0,
  victory: ({ sides }) => (sides.includes('oracle') ? 'posse' : 'posse-peace'),
  emblems: { posse: 'hunter', 'posse-peace': 'villager' },
  colours: { deep: '#6b2d12', glow: '#b25422', light: '#ffc9a3', horizon: '#c2652f', moon: '#ffe9d1' },
};
