import type { Role } from '../role.js';

export const dreamWolf: Role = {
  box: 'daybreak',
  team: 'wolves',
  copies: 1,
  emoji: '💤',
  icon: 'night-sleep',
  circle: 'wolves',
};
