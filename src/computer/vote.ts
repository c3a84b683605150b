import { nextInCircle } from '../rules/day/board.js';
import type { Knowledge, Stand } from '../rules/day/knowledge.js';
import { isHunt } from '../rules/draws/oracle-questions.js';
import { at, type Seat } from '../rules/places.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Team } from '../rules/roles/role.js';
import { sideOf, sidesOf } from '../rules/teams/line-up.js';
import { TEAMS } from '../rules/teams/registry.js';
import type { Ballot, VoteMotive, VoteReason } from '../rules/vote/ballot.js';
import type { Dawn } from '../rules/vote/trial.js';
import { mindOf, oddsOf, oppositionOdds, ownBelief, type Belief } from './reasoning/belief.js';
import type { Mind } from './reasoning/imagined-night.js';
import { canTake } from './reasoning/secrets.js';
import { bestOf, sumOf } from './sampling.js';
import { chooseStand, moodOf } from './voting/target.js';

/** A best guess has at least these odds, and at least this share of the highest. */
const BEST_GUESS = { odds: 0.15, share: 0.9 } as const;

const DEATH_SEEKERS: readonly Team[] = ['tanner', 'synthetic-alien'];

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
function likeliestRole(belief: Belief, { seat, signs }: Knowledge): RoleId {
  const teamOf = (role: RoleId): Team =>
    isHunt(signs.announced) ? at(sidesOf(at(belief, 0), [role]), 0) : ROLES[role].team;
  const held = [...new Set(belief.map(({ roles }) => at(roles, seat)))].map((role) => ({
    role,
    team: teamOf(role),
    odds: oddsOf(belief, (roles) => roles[seat] === role),
  }));
  const { team } = bestOf(held, (one) => sumOf(held, (other) => (other.team === one.team ? other.odds : 0)));
  return bestOf(held, (one) => (one.team === team ? one.odds : -1)).role;
}

/** It plays for itself, by its card or as a rival does. */
function hasOwnGoal(dawn: Dawn, seat: Seat): boolean {
  const side = at(sidesOf(dawn, dawn.roles), seat);
  return TEAMS[side].neutral === true || side !== sideOf(dawn, ROLES[at(dawn.roles, seat)].team);
}

function motiveOf({ seat, setup, signs }: Knowledge, belief: Belief, role: RoleId, stand: Stand): VoteMotive {
  const { monsterOdds, peaceful } = moodOf(belief, setup.seats);
  const isOpposed = oppositionOdds(belief, seat) > 1 / 2;
  const inHunt = isHunt(signs.announced);
  if (stand === 'circle') return !peaceful || isOpposed ? 'tactics' : inHunt ? 'no-oracle' : 'spare';
  const odds = at(monsterOdds, stand);
  if (ROLES[role].vote?.choice === 'protects') return odds < 1 / 2 ? 'protect' : 'tactics';
  const isBestGuess = odds >= Math.max(BEST_GUESS.odds, BEST_GUESS.share * Math.max(...monsterOdds.with(seat, 0)));
  if (inHunt) return isOpposed ? 'frame' : isBestGuess ? 'hunt-oracle' : 'tactics';
  if (DEATH_SEEKERS.includes(ROLES[role].team)) return 'court-death';
  if (!isOpposed) return isBestGuess ? 'hunt' : 'tactics';
  const isLikely = (holds: (dawn: Dawn) => boolean): boolean =>
    sumOf(belief, (world) => (holds(world) ? world.weight : 0)) > 1 / 2;
  if (isLikely((dawn) => canTake(dawn, seat, stand))) return 'take-leader';
  return isLikely((dawn) => hasOwnGoal(dawn, seat)) ? 'own-goal' : 'frame';
}
