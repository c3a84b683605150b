import { two } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const troublemaker: WakingRole = {
  box: 'base',
  team: 'village',
  copies: 1,
  emoji: '🔀',
  icon: 'card-exchange',
  order: 70,
  act(turn: Turn): void {
    const [first, second] = turn.may(two(turn.others()));
    if (first !== undefined && second !== undefined) turn.swap(first, second);
  },
};
