import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const copycat: WakingRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  emoji: '🐱',
  icon: 'cat',
  order: -100,
  copiesRoles: 'as-if-dealt',
  act(turn: Turn): void {
    for (const place of turn.must(one(turn.setup.center))) turn.adopt(turn.look(place), place);
  },
};
