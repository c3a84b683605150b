import { markPlace } from '../../places.js';
import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const count: EchoedRole = {
  box: 'vampire',
  team: 'vampires',
  copies: 1,
  emoji: '🍷',
  icon: 'vampire-dracula',
  circle: 'vampires',
  wakesWith: 'vampire',
  order: -70,
  copyOrder: -69,
  act(turn: Turn): void {
    const spared = [...turn.fellows('vampires'), turn.knownTarget('vampire')];
    const prey = turn.otherSeats().filter((seat) => !spared.includes(seat));
    for (const mark of turn.must(one(prey.map(markPlace)))) turn.give('fear', mark);
  },
};
