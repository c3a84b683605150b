import { isVampire } from '../roles/registry.js';
import type { MonsterTeamRules } from './team.js';
import { monstersWin } from './monster-goal.js';

export const vampires: MonsterTeamRules<'vampires', 'village-vampire'> = {
  breed: 'vampire',
  defeat: 'village-vampire',
  joins: ({ roles }) => (roles.some(isVampire) ? null : 'village'),
  wins: (trial) => monstersWin(trial, 'vampires'),
  victory: () => 'vampires',
  emblems: { vampires: 'count' },
  colours: { deep: '#43176b', glow: '#7535ad', light: '#dcb8ff', horizon: '#7b2f9e', moon: '#f3d9ff' },
};
