import { neighboursOf } from '../places.js';
import type { TeamRules } from './team.js';

export const mortician: TeamRules<'mortician'> = {
  solitary: true,
  neutral: true,
  wins: ({ dead, roles }, seat) => neighboursOf(seat, roles.length).some((neighbour) => dead.includes(neighbour)),
  victory: () => 'mortician',
  emblems: { mortician: 'mortician' },
  colours: { deep: '#38322c', glow: '#6b6054', light: '#e2d8c9', horizon: '#756a5c', moon: '#f3eee4' },
};
