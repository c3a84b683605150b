import { markPlace } from '../../places.js';
import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const apprenticeAssassin: EchoedRole = {
  box: 'vampire',
  team: 'apprentice-assassin',
  copies: 1,
  emoji: '🔪',
  icon: 'cloak-dagger',
  circle: 'apprentices',
  order: -15,
  copyOrder: -14,
  whyNoChoice: 'it met the Assassin',
  audience: {
    from: 'assassin',
    see(turn: Turn): void {
      turn.meet('apprentices', (seat) => turn.isAwake(seat));
    },
  },
  act(turn: Turn): void {
    if (turn.meet('assassins', (seat) => turn.wokeFor(seat, 'assassin')).length > 0) return;
    for (const mark of turn.must(one(turn.setup.seats.map(markPlace)))) turn.give('assassin', mark);
  },
};
