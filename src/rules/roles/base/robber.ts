import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const robber: WakingRole = {
  box: 'base',
  team: 'village',
  copies: 1,
  emoji: '💰',
  icon: 'robber',
  order: 60,
  act(turn: Turn): void {
    if (turn.blockedByShield()) return;
    const [target] = turn.may(one(turn.others()));
    if (target === undefined) return;
    turn.swap(turn.seat, target);
    turn.look(turn.seat);
  },
};
