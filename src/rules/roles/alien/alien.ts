import { followDraw } from '../../draws/powers.js';
import { groups, namedGroups, USUAL_GROUPS } from '../../draws/variants.js';
import { ascending } from '../../night/facts.js';
import type { Turn } from '../../night/turn.js';
import { DIRECTIONS } from '../../places.js';
import type { DrawnRole } from '../role.js';

export const alien: DrawnRole = {
  box: 'alien',
  team: 'aliens',
  copies: 2,
  emoji: '👽',
  icon: 'alien-stare',
  circle: 'aliens',
  wakesWith: 'alien',
  order: 13,
  whyNoChoice: 'the draw gives the aliens none, or gives it to the lowest seat among them',
  variants: [
    { weight: 30, do: 'look', details: () => [...USUAL_GROUPS, ...groups('higher', 'lower', 'center')] },
    { weight: 30, do: 'share', details: (deck) => [...groups('any', 'even', 'odd', 'center'), namedGroups(deck)] },
    { weight: 15, do: 'none' },
    { weight: 10, do: 'show' },
    { weight: 10, do: 'pass', details: () => DIRECTIONS.map((direction) => ({ direction })) },
    { weight: 5, do: 'half-day' },
  ],
  act(turn: Turn): void {
    const fellows = turn.meet('aliens');
    if (turn.setup.deck.includes('cow')) turn.meet('cows');
    followDraw(turn, ascending([...fellows, turn.seat]));
  },
};
