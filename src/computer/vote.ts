import { nextInCircle } from '../rules/day/board.js';
import type { Knowledge } from '../rules/day/knowledge.js';
import { at } from '../rules/places.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Ballot, VoteMotive, VoteReason } from '../table/vote/ballot.js';
import { mindOf, oddsOf, oppositionOdds, ownBelief, monsterOdds, type Belief } from './reasoning/belief.js';
import { bestOf, sumOf } from './sampling.js';
import { chooseStand } from './voting/target.js';

export function vote(knowledge: Knowledge, seed: number): Ballot & { readonly reason: VoteReason } {
  const mind = mindOf(knowledge, seed);
  const belief = ownBelief(mind, mind.effort.verdict);
  const stand = chooseStand(mind, belief, 'vote');
  const target = stand === 'circle' ? nextInCircle(knowledge.board, knowledge.seat) : stand;
  const believedRole = likeliestRole(belief, knowledge);
  const motive = motiveOf(believedRole, oppositionOdds(belief, knowledge.seat) > 1 / 2, stand === 'circle');
  return { target, reason: { motive, believedRole, monsterOdds: monsterOdds(belief, target) } };
}

/** The likeliest role of the likeliest team, which is the team that the vote was for. */
function likeliestRole(belief: Belief, { seat }: Knowledge): RoleId {
  const held = [...new Set(belief.map(({ roles }) => at(roles, seat)))].map((role) => ({
    role,
    team: ROLES[role].team,
    odds: oddsOf(belief, (roles) => roles[seat] === role),
  }));
  const { team } = bestOf(held, (one) => sumOf(held, (other) => (other.team === one.team ? other.odds : 0)));
  return bestOf(held, (one) => (one.team === team ? one.odds : -1)).role;
}

function motiveOf(role: RoleId, opposed: boolean, inCircle: boolean): VoteMotive {
  if (ROLES[role].vote?.choice === 'protects') return 'protect';
  if (ROLES[role].team === 'tanner') return 'court-death';
  if (opposed) return 'frame';
  return inCircle ? 'spare' : 'hunt';
}
