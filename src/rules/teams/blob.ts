import { seatsIn } from '../draws/groups.js';
import type { Seat } from '../places.js';
import type { Dawn } from '../vote/trial.js';
import type { TeamRules } from './team.js';

/** Those whom a Blob at that seat must keep alive, besides itself. */
export const absorbedBy = ({ draws, roles }: Dawn, seat: Seat): Seat[] =>
  draws?.blob ? seatsIn(draws.blob, seat, roles.length) : [];

export const blob: TeamRules<'blob'> = {
  solitary: true,
  neutral: true,
  wins: ({ dawn, dead }, seat) => ![seat, ...absorbedBy(dawn, seat)].some((part) => dead.includes(part)),
  victory: () => 'blob',
  emblems: { blob: 'blob' },
  colours: { deep: '#6a1846', glow: '#b23378', light: '#ffbfdf', horizon: '#b8457f', moon: '#ffe1ef' },
};
