import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const apprenticeTanner: EchoedRole = {
  box: 'bonus',
  team: 'apprentice-tanner',
  copies: 1,
  needs: (other) => other.circle === 'tanners',
  makes: () => ['tanner'],
  emoji: '🦴',
  icon: 'leather-boot',
  order: 35,
  copyOrder: 36,
  act(turn: Turn): void {
    turn.meet('tanners');
  },
};
