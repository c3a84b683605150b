import type { Role } from '../role.js';
import { votersFor } from '../../vote/trial.js';

export const master: Role = {
  box: 'vampire',
  team: 'vampires',
  copies: 1,
  emoji: '🏰',
  icon: 'vampire-cape',
  circle: 'vampires',
  wakesWith: 'vampire',
  vote: {
    protects: (trial, seat) =>
      votersFor(trial, seat).some((voter) => trial.monsters[voter] === 'vampires') ? seat : null,
  },
};
