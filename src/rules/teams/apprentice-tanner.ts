import type { TeamRules } from './team.js';
import { tanner, tannerDied } from './tanner.js';

export const apprenticeTanner: TeamRules<'apprentice-tanner'> = {
  solitary: true,
  joins: ({ roles }) => (roles.includes('tanner') ? null : 'tanner'),
  wins: tannerDied,
  quarry: ({ roles }) => [...roles.keys()].filter((seat) => roles[seat] === 'tanner'),
  victory: () => 'apprentice-tanner',
  emblems: { 'apprentice-tanner': 'apprentice-tanner' },
  colours: tanner.colours,
};
