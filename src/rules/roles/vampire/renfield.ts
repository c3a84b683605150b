import { markPlace } from '../../places.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const renfield: EchoedRole = {
  box: 'vampire',
  team: 'vampires',
  copies: 1,
  needs: (other) => other.circle === 'vampires',
  emoji: '🦇',
  icon: 'bat-wing',
  order: -60,
  copyOrder: -59,
  act(turn: Turn): void {
    if (turn.meet('vampires').length > 0) turn.witness('vampire');
    turn.give('bat', markPlace(turn.seat));
  },
};
