import type { Role } from '../role.js';

export const groob: Role = {
  box: 'alien',
  team: 'aliens',
  copies: 1,
  emoji: '👾',
  icon: 'alien-bug',
  circle: 'aliens',
  wakesWith: 'alien',
};
