import type { TeamRules } from './team.js';
import type { Trial } from '../vote/trial.js';

export const tannerDied = ({ dead, sides }: Trial): boolean => dead.some((seat) => sides[seat] === 'tanner');

/** `tanners-heir` is the win of an Apprentice who had no Tanner. */
export const tanner: TeamRules<'tanner' | 'tanners-heir'> = {
  solitary: true,
  wins: ({ dead }, seat) => dead.includes(seat),
  victory: ({ roles }) => (roles.includes('tanner') ? 'tanner' : 'tanners-heir'),
  emblems: { tanner: 'tanner', 'tanners-heir': 'apprentice-tanner' },
  colours: { deep: '#5e3c12', glow: '#9c6a20', light: '#f7d08c', horizon: '#a9762f', moon: '#ffe7ae' },
};
