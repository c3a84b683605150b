import { isVampire, isWerewolf } from '../registry.js';
import type { TeamRules } from '../team.js';
import { someoneDied } from '../trial.js';
import { tannerDied } from './tanner.js';

export const vampires: TeamRules<'vampires'> = {
  joins: ({ roles }) => (roles.some(isVampire) ? null : 'village'),
  wins: (trial) =>
    !tannerDied(trial) && !someoneDied(trial, isVampire) && (!trial.epic || someoneDied(trial, isWerewolf)),
  victory: () => 'vampires',
  emblems: { vampires: 'count' },
  monster: 'vampire',
  colours: { deep: '#43176b', glow: '#7535ad', light: '#dcb8ff', horizon: '#7b2f9e', moon: '#f3d9ff' },
};
