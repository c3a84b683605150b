import type { BoardMove } from '../host/computer-players.js';
import type { Claim } from '../rules/claims.js';
import type { Knowledge } from '../rules/knowledge.js';
import { selfImage } from '../rules/known-role.js';
import { at } from '../rules/places.js';
import { mindOf, oddsOf, ownBelief, type Belief } from './belief.js';
import type { Mind } from './imagined-night.js';
import { chooseFalseConfession, chooseLie } from './lies.js';
import { chooseTarget } from './target.js';
import { bearsOut, hasSecret, ownTruth } from './truth.js';

/** How sure a seat must be of its team before it confesses. */
const SURE = 0.8;

/** Round 0 is for claims. Tokens wait for round 1, when there is something to go by. */
export function speak(knowledge: Knowledge, round: number, seed: number): BoardMove {
  const mind = mindOf(knowledge, seed);
  const belief = round > 0 ? ownBelief(mind, mind.effort.verdict) : null;
  return {
    claim: knowledge.artifact === 'mask' ? null : chooseClaim(mind, belief),
    suspect: belief && knowledge.artifact !== 'shroud' ? chooseTarget(mind, belief, 'token') : null,
  };
}

/** A seat stands by what it has said, except to confess, truly or not: any other change would give it away. */
function chooseClaim(mind: Mind, known: Belief | null): Claim | null {
  const { seat, board, signs, artifact } = mind.knowledge;
  const truth = ownTruth(mind.knowledge);
  const said = board.claims[seat];
  if (!said && !hasSecret(selfImage(seat, truth, signs, artifact).role)) return truth;
  const belief = known ?? ownBelief(mind, mind.effort.glance);
  const enemyOdds = oddsOf(belief, (roles) => hasSecret(at(roles, seat)));
  if (enemyOdds <= 1 - SURE) return said && bearsOut(truth, said) ? null : truth;
  if (!said) return chooseLie(mind, belief);
  return enemyOdds >= SURE && !hasSecret(said.role) ? chooseFalseConfession(mind, belief, said) : null;
}
