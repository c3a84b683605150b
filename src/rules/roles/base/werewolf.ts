import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const werewolf: WakingRole = {
  box: 'base',
  team: 'wolves',
  copies: 2,
  emoji: '🐺',
  icon: 'werewolf',
  circle: 'wolves',
  wakesWith: 'werewolf',
  order: 20,
  act(turn: Turn): void {
    const alone = turn.meet('wolves').length === 0;
    if (!alone || !turn.setup.loneWolf) return;
    for (const place of turn.may(one(turn.setup.center))) turn.look(place);
  },
};
