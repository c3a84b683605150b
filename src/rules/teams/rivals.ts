// The teams of a dawn at which one player is Groob and another is Zerb.
import { hasRivals, RIVALS } from '../roles/alien/rivals.js';
import type { RoleId } from '../roles/registry.js';
import type { Dawn } from '../vote/trial.js';
import { aliens, isLeaderTaken } from './aliens.js';
import type { TeamRules } from './team.js';

const recruiting =
  (wanted: RoleId) =>
  (dawn: Dawn, role: RoleId): boolean =>
    role === wanted && hasRivals(dawn.roles);

function rival<Id extends 'groob' | 'zerb'>(own: Id, other: RoleId): TeamRules<Id> {
  return {
    solitary: true,
    recruits: recruiting(own),
    wins(trial, seat, isMet) {
      const { dead, roles } = trial;
      if (!dead.includes(seat) && dead.some((each) => roles[each] === other)) return true;
      return isLeaderTaken(trial) && isMet(trial, 'aliens', seat);
    },
    quarry: ({ roles }) => [...roles.keys()].filter((seat) => roles[seat] === other),
    victory: () => own,
    emblems: { [own]: own } as Record<Id, Id>,
    colours: aliens.colours,
  };
}

export const groob = rival('groob', 'zerb');
export const zerb = rival('zerb', 'groob');

export const leader: TeamRules<'leader'> = {
  solitary: true,
  recruits: recruiting('leader'),
  wins: ({ dead, roles }) => !dead.some((seat) => RIVALS.some((each) => each === roles[seat])),
  victory: () => 'leader',
  emblems: { leader: 'leader' },
  colours: { deep: '#23306b', glow: '#4658b0', light: '#c9d2ff', horizon: '#4f5fb5', moon: '#eceeff' },
};
