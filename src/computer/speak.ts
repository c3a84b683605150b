import { changedStory, standOf, type BoardMove } from '../rules/day/board.js';
import type { Claim } from '../rules/day/claims.js';
import type { Knowledge } from '../rules/day/knowledge.js';
import { isSeat, type Seat } from '../rules/places.js';
import { ROUNDS } from '../table/day/rounds.js';
import { mindOf, oppositionOdds, ownBelief, type Belief, type World } from './reasoning/belief.js';
import type { Mind } from './reasoning/imagined-night.js';
import { chooseFalseConfession, chooseLie } from './lying/lies.js';
import { chooseStand } from './voting/target.js';
import { isBound } from './reasoning/ripple.js';
import {
  hasSecret,
  hidesOnlyMark,
  isSecretMark,
  mustHide,
  wakesHiding,
  withHarmlessMark,
} from './reasoning/secrets.js';
import { bearsOut, ownTruth } from './reasoning/truth.js';
import { sumOf } from './sampling.js';

/** How sure a seat must be of its team before it confesses. */
const SURE = 0.8;

/** The first round is for claims. A seat names a suspect only later, when it has claims to go by. */
export function speak(knowledge: Knowledge, round: number, seed: number): BoardMove {
  const mind = mindOf(knowledge, seed);
  const belief = round !== ROUNDS.claim ? ownBelief(mind, mind.effort.verdict) : null;
  const move = standOf(knowledge.board, knowledge.seat) === null ? 'first-suspicion' : 'second-thought';
  return {
    suspect: belief && !isBound(knowledge, 'shroud') ? chooseStand(mind, belief, move) : null,
    // The claim has its own random numbers, so that a change of suspect does not redraw the choice to confess.
    claim: isBound(knowledge, 'mask') ? null : chooseClaim(mindOf(knowledge, seed + 1), belief),
  };
}

/**
 * A seat stands by what it has said, except to confess, truly or not: any other change would give it away. Once it has
 * changed its story, it can only go back to the truth.
 */
function chooseClaim(mind: Mind, known: Belief<World> | null): Claim | null {
  const { seat, board, signs, artifact } = mind.knowledge;
  const truth = ownTruth(mind.knowledge);
  const said = board.claims[seat];
  if (!said && !wakesHiding(seat, truth, signs, artifact, mind.stakes)) return truth;
  const belief = known ?? ownBelief(mind, mind.effort.glance);
  const hidingOdds = sumOf(belief, (world) => (mustHide(world, seat) ? world.weight : 0));
  if (hidingOdds <= 1 - SURE) return said && bearsOut(truth, said) ? null : truth;
  if (!said) return isSafeToTell(seat, truth) ? withHarmlessMark(truth, seat) : chooseLie(mind, belief);
  const mayRecant =
    oppositionOdds(belief, seat) >= SURE && mind.stakes.isSafeToClaim(said.role) && !changedStory(board, seat);
  return mayRecant ? chooseFalseConfession(mind, belief, said) : null;
}

/** A seat that has only a mark to hide does best to tell its true night, unless that night accuses someone. */
function isSafeToTell(seat: Seat, truth: Claim): boolean {
  const accuses = truth.deeds.some((deed) =>
    deed.kind === 'looked'
      ? isSeat(deed.place) && hasSecret(deed.card)
      : deed.kind === 'inspected' && deed.target !== seat && isSecretMark(deed.face),
  );
  return hidesOnlyMark(seat, truth) && !accuses;
}
