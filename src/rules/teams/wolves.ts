import type { MonsterTeamRules } from './team.js';
import { monstersWin } from './monster-goal.js';
import { tannerDied } from './tanner.js';

/** `minion` is a win with no werewolf among the players, and `henchmen` the same with a Squire or another monster. */
export const wolves: MonsterTeamRules<'wolves' | 'minion' | 'henchmen', 'village'> = {
  breed: 'werewolf',
  defeat: 'village',
  wins(trial) {
    if (trial.monsters.includes('wolves')) return monstersWin(trial, 'wolves');
    return !tannerDied(trial) && trial.dead.some((seat) => trial.sides[seat] !== 'wolves');
  },
  victory({ roles, monsters }) {
    if (monsters.includes('wolves')) return 'wolves';
    return roles.includes('squire') || monsters.some(Boolean) ? 'henchmen' : 'minion';
  },
  emblems: { wolves: 'werewolf', minion: 'minion', henchmen: 'minion' },
  colours: { deep: '#6d1427', glow: '#ae2c3a', light: '#ffaaa2', horizon: '#a82c44', moon: '#ffd9c7' },
};
