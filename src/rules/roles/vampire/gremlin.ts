import { isMark, markPlace, seatOf, type MarkPlace, type Seat } from '../../places.js';
import { two } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const gremlin: EchoedRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  emoji: '👺',
  icon: 'goblin-head',
  order: 76,
  copyOrder: 77,
  act(turn: Turn): void {
    const [first, second] = turn.may<Seat | MarkPlace>(two(turn.everyone()), two(turn.setup.seats.map(markPlace)));
    if (first === undefined || second === undefined) return;
    if (isMark(first)) turn.swapTokens('mark', seatOf(first), seatOf(second));
    else turn.swap(first, seatOf(second));
  },
};
