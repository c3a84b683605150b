// Computer players weigh each lie as if it were told alone, and good liars use that. The coach's odds must be right
// against them too. These figures were fitted on simulated games: `npm run bench:coach` checks them on others.
import type { Claim } from '../../rules/day/claims.js';
import { at, type Seat } from '../../rules/places.js';
import { isHiding, type Belief, type World } from '../reasoning/belief.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { sumOf } from '../sampling.js';
import { hasSecret, opposesVillage, wakesHiding, withoutOwnMark } from '../reasoning/secrets.js';
import { bearsOut, names, truthIn } from '../reasoning/truth.js';

/** How much likelier each of these lies is than computer players take it to be. */
const PLANNED_LIES = {
  /** One liar's story names another. */
  pact: 4,
  /** A liar's story names one who falsely confesses, as in "I swapped that werewolf's card away". */
  backedConfession: 25,
  /** A villager who has worked out that they are now an enemy claims an enemy's card, which they say has moved on. */
  convertsConfession: 15,
} as const;

/** After a confession, true and false ones are so alike that only this much of the evidence is to be trusted. */
const TRUST_AFTER_CONFESSION = 0.35;
/** The odds that the rest falls back to. */
const USUAL_ODDS = 0.3;
const NEGLIGIBLE = 1e-7;
const SUREST = 0.999;

export function correctForPlannedLies(mind: Mind, belief: Belief): Belief {
  const likely = belief.filter(({ weight }) => weight > NEGLIGIBLE);
  const weights = likely.map((world) => world.weight * plannedLieOdds(mind, world));
  const total = sumOf(weights, (weight) => weight);
  return likely.map((world, index) => ({ ...world, weight: at(weights, index) / total }));
}

function plannedLieOdds(mind: Mind, world: World): number {
  const liars: { seat: Seat; claim: Claim }[] = [];
  let odds = 1;
  mind.knowledge.board.claims.forEach((claim, seat) => {
    if (!claim) return;
    const truth = truthIn(world.night, seat);
    if (bearsOut(truth, withoutOwnMark(claim, seat))) return;
    if (isHiding(mind, world.night, seat, truth)) liars.push({ seat, claim });
    else if (hasSecret(claim.role) && opposesVillage(world, seat)) odds *= PLANNED_LIES.convertsConfession;
  });
  for (const teller of liars) {
    for (const { seat, claim } of liars) {
      if (seat === teller.seat || !names(teller.claim, seat)) continue;
      odds *= hasSecret(claim.role) ? PLANNED_LIES.backedConfession : PLANNED_LIES.pact;
    }
  }
  return odds;
}

/** Moves odds towards the usual ones, if the board holds a confession. */
export function correctForConfession({ knowledge: { board } }: Mind, odds: number): number {
  if (!board.claims.some((claim, seat) => claim && wakesHiding(seat, claim))) return odds;
  const ratioOf = (share: number): number => share / (1 - share);
  const evidence = ratioOf(Math.min(SUREST, Math.max(1 - SUREST, odds))) / ratioOf(USUAL_ODDS);
  const ratio = ratioOf(USUAL_ODDS) * evidence ** TRUST_AFTER_CONFESSION;
  return ratio / (1 + ratio);
}
