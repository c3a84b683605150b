import type { Role } from '../role.js';

export const syntheticAlien: Role = {
  box: 'alien',
  team: 'synthetic-alien',
  copies: 1,
  emoji: '🔋',
  icon: 'android-mask',
  circle: 'aliens',
  wakesWith: 'alien',
  isThreat: true,
};
