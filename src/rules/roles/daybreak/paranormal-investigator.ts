import type { Seat } from '../../places.js';
import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

/** Looks at a card, and says whether it turned him. */
function turnsOn(turn: Turn, target: Seat): boolean {
  const threat = turn.threatIn(turn.look(target));
  if (threat !== null) turn.become(threat);
  return threat !== null;
}

export const paranormalInvestigator: WakingRole = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  emoji: '🔍',
  icon: 'sherlock-holmes',
  order: 53,
  stopsAtThreats: true,
  act(turn: Turn): void {
    const [first] = turn.may(one(turn.others()));
    if (first === undefined || turnsOn(turn, first)) return;
    const [second] = turn.may(one(turn.others().filter((seat) => seat !== first)));
    if (second !== undefined) turnsOn(turn, second);
  },
};
