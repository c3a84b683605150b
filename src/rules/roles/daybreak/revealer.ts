import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const revealer: EchoedRole = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  emoji: '🔦',
  icon: 'lantern-flame',
  order: 100,
  copyOrder: 101,
  stopsAtThreats: true,
  act(turn: Turn): void {
    const [target] = turn.may(one(turn.others().filter((seat) => !turn.holds(seat, 'face-up'))));
    if (target !== undefined) turn.reveal(target);
  },
};
