import { changedStory, standOf, type BoardMove } from '../rules/board.js';
import type { Claim } from '../rules/claims.js';
import type { Knowledge } from '../rules/knowledge.js';
import { selfImage } from '../rules/known-role.js';
import { at } from '../rules/places.js';
import { ROUNDS } from '../table/rounds.js';
import { mindOf, oddsOf, ownBelief, type Belief } from './belief.js';
import type { Mind } from './imagined-night.js';
import { chooseFalseConfession, chooseLie } from './lies.js';
import { chooseStand } from './target.js';
import { bearsOut, hasSecret, ownTruth } from './truth.js';

/** How sure a seat must be of its team before it confesses. */
const SURE = 0.8;

/** The first round is for claims. Tokens wait until there is something to go by. */
export function speak(knowledge: Knowledge, round: number, seed: number): BoardMove {
  const mind = mindOf(knowledge, seed);
  const belief = round !== ROUNDS.claim ? ownBelief(mind, mind.effort.verdict) : null;
  const move = standOf(knowledge.board, knowledge.seat) === null ? 'token' : 'vote';
  return {
    suspect: belief && knowledge.artifact !== 'shroud' ? chooseStand(mind, belief, move) : null,
    // With lots of its own, so that a token that moves is no new roll of the dice for a confession.
    claim: knowledge.artifact === 'mask' ? null : chooseClaim(mindOf(knowledge, seed + 1), belief),
  };
}

/**
 * A seat stands by what it has said, except to confess, truly or not: any other change would give it away. Once it has
 * changed its story, it can only go back to the truth.
 */
function chooseClaim(mind: Mind, known: Belief | null): Claim | null {
  const { seat, board, signs, artifact } = mind.knowledge;
  const truth = ownTruth(mind.knowledge);
  const said = board.claims[seat];
  if (!said && !hasSecret(selfImage(seat, truth, signs, artifact).role)) return truth;
  const belief = known ?? ownBelief(mind, mind.effort.glance);
  const enemyOdds = oddsOf(belief, (roles) => hasSecret(at(roles, seat)));
  if (enemyOdds <= 1 - SURE) return said && bearsOut(truth, said) ? null : truth;
  if (!said) return chooseLie(mind, belief);
  const mayRecant = enemyOdds >= SURE && !hasSecret(said.role) && !changedStory(board, seat);
  return mayRecant ? chooseFalseConfession(mind, belief, said) : null;
}
