import type { Role } from '../../role.js';

export const hunter: Role = {
  box: 'base',
  team: 'village',
  copies: 1,
  emoji: '🏹',
  icon: 'crossbow',
  vote: 'shoots',
};
