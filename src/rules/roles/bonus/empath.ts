import { EMPATH_QUESTIONS } from '../../draws/draw.js';
import { followDraw } from '../../draws/powers.js';
import { each, groups, namedGroups } from '../../draws/variants.js';
import type { Turn } from '../../night/turn.js';
import type { DrawnRole } from '../role.js';

/** Her call also wakes the group that its draw names. They point, and she looks on. */
export const empath: DrawnRole = {
  box: 'bonus',
  team: 'village',
  copies: 1,
  emoji: '💞',
  icon: 'heart-beats',
  wakesWith: 'empath',
  order: 105,
  variants: [
    {
      weight: 1,
      do: 'point',
      details: (deck) =>
        EMPATH_QUESTIONS.map((question) => each([...groups('any', 'even', 'odd'), namedGroups(deck)], { question })),
    },
  ],
  audience: { from: 'empath', see: (turn) => turn.watchPointing() },
  act(turn: Turn): void {
    if (!turn.wokeFor(turn.seat, 'empath')) followDraw(turn);
  },
};
