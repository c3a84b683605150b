import { isVampire, isWerewolf } from '../registry.js';
import type { TeamRules } from '../team.js';
import { someoneDied } from '../trial.js';
import { tannerDied } from './tanner.js';

/** `minion` is a win with no werewolf among the players, and `henchmen` the same with a Squire or vampires in play. */
export const wolves: TeamRules<'wolves' | 'minion' | 'henchmen'> = {
  wins(trial) {
    if (tannerDied(trial)) return false;
    if (trial.epic && !someoneDied(trial, isVampire)) return false;
    if (trial.roles.some(isWerewolf)) return !someoneDied(trial, isWerewolf);
    return trial.dead.some((seat) => trial.sides[seat] !== 'wolves');
  },
  victory({ roles }) {
    if (roles.some(isWerewolf)) return 'wolves';
    return roles.includes('squire') || roles.some(isVampire) ? 'henchmen' : 'minion';
  },
  emblems: { wolves: 'werewolf', minion: 'minion', henchmen: 'minion' },
  monster: 'werewolf',
  colours: { deep: '#6d1427', glow: '#ae2c3a', light: '#ffaaa2', horizon: '#a82c44', moon: '#ffd9c7' },
};
