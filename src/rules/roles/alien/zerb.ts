import type { Role } from '../role.js';

export const zerb: Role = {
  box: 'alien',
  team: 'aliens',
  copies: 1,
  emoji: '🛸',
  icon: 'alien-skull',
  circle: 'aliens',
  wakesWith: 'alien',
};
