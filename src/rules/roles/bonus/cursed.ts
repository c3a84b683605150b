import type { RoleId } from '../../registry.js';
import type { Role } from '../../role.js';
import { votersFor } from '../../trial.js';

export const cursed: Role = {
  box: 'bonus',
  team: 'village',
  copies: 1,
  emoji: '🌘',
  icon: 'cursed-star',
  vote: {
    becomes(trial, seat) {
      // A bite has already made him something else.
      if (trial.roles[seat] !== 'cursed') return null;
      const breeds = votersFor(trial, seat).map((voter) => trial.breedAt(voter));
      const votesOf = (breed: RoleId): number => breeds.filter((each) => each === breed).length;
      if (votesOf('vampire') > votesOf('werewolf')) return 'vampire';
      return votesOf('werewolf') > 0 ? 'werewolf' : null;
    },
  },
};
