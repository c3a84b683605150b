import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const beholder: EchoedRole = {
  box: 'bonus',
  team: 'village',
  copies: 1,
  needs: (other) => other.circle === 'seers',
  emoji: '👀',
  icon: 'all-seeing-eye',
  order: 94,
  copyOrder: 95,
  act(turn: Turn): void {
    for (const seat of turn.meet('seers')) if (!turn.isShielded(seat)) turn.look(seat);
  },
};
