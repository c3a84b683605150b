import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const squire: EchoedRole = {
  box: 'bonus',
  team: 'wolves',
  copies: 1,
  needs: (other) => other.circle === 'wolves',
  emoji: '⚔️',
  icon: 'swords-emblem',
  order: 92,
  copyOrder: 93,
  act(turn: Turn): void {
    for (const seat of turn.meet('wolves')) if (!turn.isShielded(seat)) turn.look(seat);
  },
};
