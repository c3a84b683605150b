import { DIRECTIONS } from '../../places.js';
import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const villageIdiot: WakingRole = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  emoji: '🤪',
  icon: 'jester-hat',
  order: 72,
  act(turn: Turn): void {
    for (const direction of turn.may(one(DIRECTIONS))) turn.shift(turn.others(), direction);
  },
};
