import { markPlace } from '../../places.js';
import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const instigator: WakingRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  emoji: '🔥',
  icon: 'shouting',
  order: -40,
  act(turn: Turn): void {
    for (const mark of turn.may(one(turn.setup.seats.map(markPlace)))) turn.give('traitor', mark);
  },
};
