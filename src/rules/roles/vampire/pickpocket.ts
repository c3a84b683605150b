import { markPlace, markSeat } from '../../places.js';
import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const pickpocket: EchoedRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  needs: (other) => other.gives.some((mark) => mark !== 'clarity'),
  emoji: '🧤',
  icon: 'snatch',
  order: 65,
  copyOrder: 66,
  act(turn: Turn): void {
    const [mark] = turn.may(one(turn.otherSeats().map(markPlace)));
    if (mark === undefined) return;
    turn.swapTokens('mark', turn.seat, markSeat(mark));
    turn.inspect('mark', turn.seat);
  },
};
