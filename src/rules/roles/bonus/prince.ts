import type { Role } from '../role.js';

export const prince: Role = {
  box: 'bonus',
  team: 'village',
  copies: 1,
  emoji: '🤴',
  icon: 'jewel-crown',
  vote: { protects: (_, seat) => seat },
};
