import type { Role } from '../role.js';

export const hunter: Role = {
  box: 'base',
  team: 'village',
  copies: 1,
  emoji: '🏹',
  icon: 'crossbow',
  vote: {
    choice: 'shoots',
    takesAlong({ choices, guarded }, seat) {
      const target = choices[seat] ?? null;
      return target === null || guarded.includes(target) ? [] : [{ seat: target, cause: 'shot', by: seat }];
    },
  },
};
