import type { Turn } from '../../night/turn.js';
import type { WakingRole } from '../role.js';

export const cow: WakingRole = {
  box: 'alien',
  team: 'village',
  copies: 1,
  needs: (other) => other.circle === 'aliens',
  emoji: '🐄',
  icon: 'cow',
  circle: 'cows',
  wakesWith: 'cow',
  order: 14,
  act(turn: Turn): void {
    turn.senseNeighbours('alien');
  },
};
