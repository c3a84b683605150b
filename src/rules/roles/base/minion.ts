import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const minion: EchoedRole = {
  box: 'base',
  team: 'wolves',
  copies: 1,
  needs: (other) => other.circle === 'wolves',
  emoji: '😈',
  icon: 'hood',
  order: 30,
  copyOrder: 11,
  withDusk: { copyOrder: -89 },
  act(turn: Turn): void {
    turn.meet('wolves');
  },
};
