import { markPlace } from '../../places.js';
import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import { votersFor } from '../../vote/trial.js';
import type { Turn } from '../../night/turn.js';

export const diseased: WakingRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  emoji: '🤒',
  icon: 'plague-doctor-profile',
  order: -50,
  vote: { bars: votersFor },
  act(turn: Turn): void {
    for (const mark of turn.must(one(turn.neighbours().map(markPlace)))) turn.give('disease', mark);
  },
};
