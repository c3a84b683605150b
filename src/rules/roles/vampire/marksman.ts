import { markPlace, markSeat } from '../../places.js';
import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const marksman: EchoedRole = {
  box: 'vampire',
  team: 'village',
  copies: 1,
  emoji: '🎯',
  icon: 'crosshair',
  order: 55,
  copyOrder: 56,
  skipsSteps: true,
  act(turn: Turn): void {
    const [seen] = turn.may(one(turn.others()));
    if (seen !== undefined) turn.look(seen);
    const rest = turn.otherSeats().filter((seat) => seat !== seen);
    for (const mark of turn.may(one(rest.map(markPlace)))) turn.inspect('mark', markSeat(mark));
  },
};
