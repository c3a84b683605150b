import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const doppelganger: WakingRole = {
  box: 'base',
  team: 'village',
  copies: 1,
  emoji: '🎭',
  icon: 'duality-mask',
  order: 10,
  withDusk: { order: -90 },
  copiesRoles: 'at-once',
  act(turn: Turn): void {
    const [target] = turn.must(one(turn.others()));
    if (target !== undefined) turn.copy(turn.look(target), target);
  },
};
