import { isMonster } from '../registry.js';
import type { TeamRules } from '../team.js';
import { someoneDied } from '../trial.js';

/** `peace` is a win with no monster among the players, and no death. */
export const village: TeamRules<'village' | 'peace'> = {
  wins: (trial) => someoneDied(trial, isMonster) || (trial.dead.length === 0 && !trial.roles.some(isMonster)),
  victory: ({ dead }) => (dead.length > 0 ? 'village' : 'peace'),
  emblems: { village: 'villager', peace: 'villager' },
  colours: { deep: '#154a5c', glow: '#24798a', light: '#a9ecdf', horizon: '#d98a5f', moon: '#fff1c9' },
};
