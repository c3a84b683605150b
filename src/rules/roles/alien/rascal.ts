import { followDraw } from '../../draws/powers.js';
import { groups, USUAL_GROUPS } from '../../draws/variants.js';
import type { DrawnRole, EchoedRole } from '../role.js';

export const rascal: DrawnRole & EchoedRole = {
  box: 'alien',
  team: 'village',
  copies: 1,
  emoji: '🤡',
  icon: 'slingshot',
  order: 78,
  copyOrder: 79,
  variants: [
    {
      weight: 40,
      do: 'swap',
      details: () => [
        ...groups('neighbours', 'higher', 'lower'),
        { group: 'next', reach: 2 },
        { group: 'previous', reach: 2 },
      ],
    },
    { weight: 30, do: 'rob', details: () => [...USUAL_GROUPS, ...groups('center')] },
    { weight: 30, do: 'witch', steps: 2, details: () => [...USUAL_GROUPS, ...groups('center')] },
  ],
  act: (turn) => followDraw(turn),
};
