import type { TeamRules } from '../team.js';
import type { Trial } from '../trial.js';

export const tannerDied = ({ dead, sides }: Trial): boolean => dead.some((seat) => sides[seat] === 'tanner');

/** Each Tanner plays alone. */
export const tanner: TeamRules<'tanner'> = {
  wins: ({ dead }, seat) => dead.includes(seat),
  victory: () => 'tanner',
  emblems: { tanner: 'tanner' },
  colours: { deep: '#5e3c12', glow: '#9c6a20', light: '#f7d08c', horizon: '#a9762f', moon: '#ffe7ae' },
};
