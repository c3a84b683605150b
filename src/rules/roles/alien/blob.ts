import type { Draw } from '../../draws/draw.js';
import type { Variant } from '../../draws/variants.js';
import type { Role } from '../role.js';

const MOST_ABSORBED = 4;

const within = (group: Draw['group'], reach: number): Omit<Draw, 'do'> => (reach > 1 ? { group, reach } : { group });

/** It has a call, which only tells the draw, and sleeps through it. */
export const blob: Role & { readonly order: number; readonly variants: readonly Variant[] } = {
  box: 'alien',
  team: 'blob',
  copies: 1,
  emoji: '🦠',
  icon: 'slime',
  order: 120,
  variants: [
    {
      weight: 1,
      do: 'absorb',
      steps: 0,
      details({ players }) {
        const size = Math.min(Math.floor((players - 1) / 2), MOST_ABSORBED);
        const bothSides = size % 2 === 0 ? [within('neighbours', size / 2)] : [];
        return [within('next', size), within('previous', size), ...bothSides];
      },
    },
  ],
};
