import { nextInCircle } from '../rules/day/board.js';
import type { Knowledge, Stand } from '../rules/day/knowledge.js';
import { at } from '../rules/places.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Ballot, VoteMotive, VoteReason } from '../rules/vote/ballot.js';
import { mindOf, oddsOf, oppositionOdds, ownBelief, type Belief } from './reasoning/belief.js';
import type { Mind } from './reasoning/imagined-night.js';
import { bestOf, sumOf } from './sampling.js';
import { chooseStand, moodOf } from './voting/target.js';

/** A best guess has at least these odds, and at least this share of the highest. */
const BEST_GUESS = { odds: 0.15, share: 0.9 } as const;

type ReasonedBallot = Ballot & { readonly reason: VoteReason };

export function vote(knowledge: Knowledge, seed: number): ReasonedBallot {
  const mind = mindOf(knowledge, seed);
  return ballotOn(mind, ownBelief(mind, mind.effort.verdict));
}

export function ballotOn(mind: Mind, belief: Belief): ReasonedBallot {
  const { knowledge } = mind;
  const stand = chooseStand(mind, belief, 'vote');
  const target = stand === 'circle' ? nextInCircle(knowledge.board, knowledge.seat) : stand;
  const believedRole = likeliestRole(belief, knowledge);
  return { target, reason: { motive: motiveOf(knowledge, belief, believedRole, stand), believedRole } };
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

function motiveOf({ seat, setup }: Knowledge, belief: Belief, role: RoleId, stand: Stand): VoteMotive {
  const { monsterOdds, peaceful } = moodOf(belief, setup.seats);
  const isOpposed = oppositionOdds(belief, seat) > 1 / 2;
  if (stand === 'circle') return peaceful && !isOpposed ? 'spare' : 'tactics';
  const odds = at(monsterOdds, stand);
  if (ROLES[role].vote?.choice === 'protects') return odds < 1 / 2 ? 'protect' : 'tactics';
  if (ROLES[role].team === 'tanner') return 'court-death';
  if (isOpposed) return 'frame';
  return odds >= Math.max(BEST_GUESS.odds, BEST_GUESS.share * Math.max(...monsterOdds.with(seat, 0)))
    ? 'hunt'
    : 'tactics';
}
