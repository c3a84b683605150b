import { markPlace } from '../../places.js';
import { one } from '../../night/question.js';
import type { RoleId } from '../registry.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

/** The first of these who is awake bites. */
const BITERS: readonly RoleId[] = ['master', 'count', 'vampire'];

export const vampire: WakingRole = {
  box: 'vampire',
  team: 'vampires',
  copies: 1,
  emoji: '🧛',
  icon: 'fangs',
  circle: 'vampires',
  wakesWith: 'vampire',
  order: -80,
  whyNoChoice: 'the Master bites, else the Count, else the Vampire, and between equals the lower seat',
  audience: { from: 'vampire', see: (turn) => turn.witness('vampire') },
  act(turn: Turn): void {
    const fellows = turn.meet('vampires');
    if (!turn.leads(fellows, BITERS)) return;
    const prey = turn.otherSeats().filter((seat) => !fellows.includes(seat));
    for (const mark of turn.must(one(prey.map(markPlace)))) turn.give('vampire', mark);
  },
};
