import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const drunk: WakingRole = {
  box: 'base',
  team: 'village',
  copies: 1,
  emoji: '🍺',
  icon: 'beer-stein',
  order: 80,
  act(turn: Turn): void {
    if (turn.blockedByShield()) return;
    for (const place of turn.must(one(turn.setup.center))) turn.swap(turn.seat, place);
  },
};
