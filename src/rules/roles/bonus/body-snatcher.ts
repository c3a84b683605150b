import { takeCard } from '../../draws/powers.js';
import { groups, USUAL_GROUPS } from '../../draws/variants.js';
import type { Turn } from '../../night/turn.js';
import type { DrawnRole, EchoedRole } from '../role.js';

export const bodySnatcher: DrawnRole & EchoedRole = {
  box: 'bonus',
  team: 'aliens',
  copies: 1,
  emoji: '🪱',
  icon: 'alien-egg',
  circle: 'aliens',
  wakesWith: 'alien',
  order: 16,
  copyOrder: 17,
  variants: [
    { weight: 85, do: 'rob', details: () => [...USUAL_GROUPS, ...groups('higher', 'lower')] },
    { weight: 15, do: 'rob', details: () => groups('center') },
  ],
  act(turn: Turn): void {
    const draw = turn.call.variant;
    if (!draw || !takeCard(turn, draw, 'must', turn.fellows('aliens'))) return;
    turn.look(turn.seat);
    turn.stampHeldCard('alien');
  },
};
