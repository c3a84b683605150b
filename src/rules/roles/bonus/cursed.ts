import type { MonsterTeam, Role } from '../role.js';
import { votersFor, weightOf } from '../../vote/trial.js';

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
      const votesOf = (team: MonsterTeam): number =>
        votersFor(trial, seat).reduce(
          (sum, voter) => sum + (trial.monsters[voter] === team ? weightOf(trial.dawn, voter) : 0),
          0,
        );
      if (votesOf('vampires') > votesOf('wolves')) return 'vampire';
      return votesOf('wolves') > 0 ? 'werewolf' : null;
    },
  },
};
