import type { Role } from '../role.js';

export const villager: Role = {
  box: 'base',
  team: 'village',
  copies: 3,
  emoji: '🌾',
  icon: 'farmer',
};
