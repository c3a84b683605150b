import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const sentinel: WakingRole = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  // No shield stops one who acts before it is placed.
  needs: ({ heedsShield, order = 0, withDusk }, hasDusk) =>
    heedsShield && ((hasDusk ? withDusk?.order : undefined) ?? order) >= 0,
  emoji: '🛡️',
  icon: 'checked-shield',
  order: 5,
  act(turn: Turn): void {
    for (const target of turn.may(one(turn.others()))) turn.place('shield', target);
  },
};
