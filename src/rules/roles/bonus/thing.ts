import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const thing: WakingRole = {
  box: 'bonus',
  team: 'village',
  copies: 1,
  emoji: '🖐️',
  icon: 'evil-hand',
  order: 45,
  act(turn: Turn): void {
    for (const target of turn.may(one(turn.neighbours()))) turn.tap(target, 'things');
  },
};
