import { markPlace } from '../../places.js';
import { two } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const cupid: WakingRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  emoji: '💘',
  icon: 'cupidon-arrow',
  order: -45,
  act(turn: Turn): void {
    for (const mark of turn.may(two(turn.setup.seats.map(markPlace)))) turn.give('love', mark);
  },
};
