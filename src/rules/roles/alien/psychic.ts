import { followDraw } from '../../draws/powers.js';
import { groups } from '../../draws/variants.js';
import type { DrawnRole, EchoedRole } from '../role.js';

export const psychic: DrawnRole & EchoedRole = {
  box: 'alien',
  team: 'village',
  copies: 1,
  emoji: '🧠',
  icon: 'psychic-waves',
  order: 58.5,
  copyOrder: 59,
  variants: [{ weight: 1, do: 'look', details: () => groups('even', 'odd', 'neighbours') }],
  act: (turn) => followDraw(turn),
};
