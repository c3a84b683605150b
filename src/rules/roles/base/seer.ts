import type { Place } from '../../places.js';
import { one, two } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const seer: WakingRole = {
  box: 'base',
  team: 'village',
  copies: 1,
  emoji: '🔮',
  icon: 'crystal-ball',
  circle: 'seers',
  order: 50,
  act(turn: Turn): void {
    for (const place of turn.may<Place>(one(turn.others()), two(turn.setup.center))) turn.look(place);
  },
};
