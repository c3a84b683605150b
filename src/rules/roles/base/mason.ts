import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const mason: WakingRole = {
  box: 'base',
  team: 'village',
  copies: 2,
  emoji: '🧱',
  icon: 'trowel',
  circle: 'masons',
  inseparable: true,
  wakesWith: 'mason',
  order: 40,
  act(turn: Turn): void {
    turn.meet('masons');
  },
};
