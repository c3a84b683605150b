import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const mysticWolf: WakingRole = {
  box: 'daybreak',
  team: 'wolves',
  copies: 1,
  emoji: '🧿',
  icon: 'wolf-head',
  circle: 'wolves',
  wakesWith: 'werewolf',
  order: 23,
  act(turn: Turn): void {
    for (const target of turn.may(one(turn.others()))) turn.look(target);
  },
};
