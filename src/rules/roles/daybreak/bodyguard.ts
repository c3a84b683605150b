import type { Role } from '../role.js';

export const bodyguard: Role = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  emoji: '💪',
  icon: 'visored-helm',
  vote: { choice: 'protects', protects: ({ choices }, seat) => choices[seat] ?? null },
};
