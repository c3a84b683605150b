import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const apprenticeSeer: WakingRole = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  emoji: '📖',
  icon: 'spell-book',
  circle: 'seers',
  order: 52,
  act(turn: Turn): void {
    for (const place of turn.may(one(turn.setup.center))) turn.look(place);
  },
};
