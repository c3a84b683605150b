import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const witch: WakingRole = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  emoji: '🧹',
  icon: 'witch-face',
  order: 62,
  act(turn: Turn): void {
    const [place] = turn.may(one(turn.setup.center));
    if (place === undefined) return;
    turn.look(place);
    for (const target of turn.must(one(turn.everyone()))) turn.swap(place, target);
  },
};
