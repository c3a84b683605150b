import { markPlace } from '../../places.js';
import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const priest: EchoedRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  // He clears no mark that is given after his call.
  needs: ({ gives, order }) => gives.length > 0 && (order === undefined || order < priest.order),
  emoji: '⛪',
  icon: 'sun-priest',
  order: -30,
  copyOrder: -29,
  act(turn: Turn): void {
    turn.give('clarity', markPlace(turn.seat));
    for (const mark of turn.may(one(turn.otherSeats().map(markPlace)))) turn.give('clarity', mark);
  },
};
