import type { Role } from '../role.js';

export const tanner: Role = {
  box: 'base',
  team: 'tanner',
  copies: 1,
  emoji: '💀',
  icon: 'animal-hide',
  circle: 'tanners',
  isThreat: true,
};
