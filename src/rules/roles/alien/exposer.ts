import { followDraw } from '../../draws/powers.js';
import type { DrawnRole, EchoedRole } from '../role.js';

export const exposer: DrawnRole & EchoedRole = {
  box: 'alien',
  team: 'village',
  copies: 1,
  emoji: '📸',
  icon: 'photo-camera',
  order: 102,
  copyOrder: 103,
  variants: [
    { weight: 75, do: 'expose' },
    { weight: 20, do: 'expose', details: () => ({ count: 2 }) },
    { weight: 5, do: 'expose', details: () => ({ count: 3 }) },
  ],
  act: (turn) => followDraw(turn),
};
