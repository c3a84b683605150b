import { markPlace } from '../../places.js';
import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const assassin: EchoedRole = {
  box: 'vampire',
  team: 'assassin',
  copies: 1,
  emoji: '🗡️',
  icon: 'hooded-assassin',
  circle: 'assassins',
  order: -20,
  copyOrder: -10,
  act(turn: Turn): void {
    for (const mark of turn.must(one(turn.setup.seats.map(markPlace)))) turn.give('assassin', mark);
  },
};
