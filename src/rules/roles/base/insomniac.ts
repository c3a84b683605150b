import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const insomniac: EchoedRole = {
  box: 'base',
  team: 'village',
  copies: 1,
  needs: (other) => other.movesOthers,
  emoji: '☕',
  icon: 'tired-eye',
  order: 90,
  copyOrder: 91,
  act(turn: Turn): void {
    if (!turn.blockedByShield()) turn.look(turn.seat);
  },
};
