import { followDraw } from '../../draws/powers.js';
import { groups } from '../../draws/variants.js';
import type { DrawnRole, EchoedRole } from '../role.js';

export const mortician: DrawnRole & EchoedRole = {
  box: 'alien',
  team: 'mortician',
  copies: 1,
  emoji: '⚰️',
  icon: 'coffin',
  order: 130,
  copyOrder: 131,
  variants: [
    { weight: 70, do: 'look', details: () => groups('next', 'previous', 'neighbours', 'self') },
    { weight: 25, do: 'look', details: () => ({ group: 'neighbours', count: 2 }) },
    { weight: 5, do: 'none', steps: 0 },
  ],
  act: (turn) => followDraw(turn),
};
