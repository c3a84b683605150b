import { standOf } from '../../rules/day/board.js';
import { isHunt } from '../../rules/draws/oracle-questions.js';
import { at, type Seat } from '../../rules/places.js';
import { ROLES } from '../../rules/roles/registry.js';
import type { Opinion, Reason, Remarks } from '../../rules/day/remarks.js';
import { mindOf, professedBelief } from '../reasoning/belief.js';
import { conflictsOn } from './conflicts.js';
import { PublicEvidence, type PublicKnowledge } from './public-evidence.js';
import { moodOf, type Mood } from '../voting/target.js';
import { bearsOut, truthIn } from '../reasoning/truth.js';
import { sumOf } from '../sampling.js';

/** A player is trusted below the first of these odds of being an enemy, and suspected above the second. */
const TRUSTED = 0.15;
const SUSPECTED = 0.5;
/** A story is repeated as evidence from the first of these odds of being true, and doubted below the second. */
const BELIEVED = 0.5;
const DOUBTED = 0.3;
/** So few deals are sampled that odds of this share of the highest count as the highest. */
const NEAR = 0.8;

/** What a seat makes of the board, if its own claim is true. */
interface Reading extends PublicKnowledge, Mood {
  readonly evidence: PublicEvidence;
  /** By seat: the odds that its claim is true. */
  readonly credit: readonly number[];
  /** By seat: why its claim does not fit the speaker's. */
  readonly disputes: readonly (Reason | undefined)[];
}

/**
 * What a seat says of its stand and of the other players. It reasons as if its claim were true, and is not given its
 * card or its night, so a liar says just what an honest player would who had made that claim. Null before it claims.
 */
export function remarksOf(known: PublicKnowledge, seed: number): Remarks | null {
  const { setup, seat, signs, board } = known;
  const claim = board.claims[seat];
  if (!claim) return null;
  const mind = mindOf({ setup, seat, signs, board, card: claim.role, facts: [], artifact: null }, seed);
  const belief = professedBelief(mind, mind.effort.glance);
  const credit = board.claims.map((told, teller) =>
    told ? sumOf(belief, ({ night, weight }) => (bearsOut(truthIn(night, teller), told) ? weight : 0)) : 0,
  );
  const evidence = new PublicEvidence(
    known,
    setup.seats.filter((teller) => at(credit, teller) >= BELIEVED),
  );
  const ruledOut = conflictsOn(mind).flatMap(({ seats }) => (seats.length === 2 && seats.includes(seat) ? seats : []));
  const disputes = setup.seats.map((other): Reason | undefined => {
    if (other === seat) return undefined;
    return evidence.dispute(other) ?? (ruledOut.includes(other) ? { kind: 'contradicted', by: seat } : undefined);
  });
  const reading = { ...known, ...moodOf(belief, setup.seats), evidence, credit, disputes };
  const opinions = setup.seats.map((other) => (other === seat ? null : opinionOf(reading, other)));

  const stand = standOf(board, seat);
  return {
    reason: stand === 'circle' ? reasonForCircle(reading) : stand === null ? null : (opinions[stand]?.reason ?? null),
    opinions,
    disputes: setup.seats.filter((other) => disputes[other]),
  };
}

function reasonForCircle({ setup, signs, evidence, monsterOdds, peaceOdds }: Reading): Reason | null {
  if (Math.max(...monsterOdds) > SUSPECTED) return null;
  const isPeace = peaceOdds > SUSPECTED && !setup.seats.some((seat) => evidence.showsEnemy(seat));
  return { kind: !isPeace ? 'joins-circle' : isHunt(signs.announced) ? 'no-oracle' : 'no-enemy' };
}

function opinionOf(reading: Reading, target: Seat): Opinion {
  const { seat, board, evidence, monsterOdds, credit, disputes } = reading;
  const role = board.claims[seat]?.role;
  const odds = at(monsterOdds, target);
  const isChosen = board.suspicions[seat] === target;
  if (isChosen && role && ROLES[role].vote?.choice === 'protects') {
    return { leaning: odds > SUSPECTED ? 'unsure' : 'trusts', reason: { kind: 'protects' } };
  }
  const against = evidence.against(target) ?? disputes[target];
  const isDoubted = !!board.claims[target] && at(credit, target) < DOUBTED;
  const story: Reason = { kind: !board.claims[target] ? 'silent' : isDoubted ? 'story-doubted' : 'story-fits' };
  if (isChosen || odds > SUSPECTED) {
    const leaning = odds < TRUSTED ? 'unsure' : 'suspects';
    return { leaning, reason: against ?? (isDoubted ? story : lastResort(reading, target)) };
  }
  // A liar may have lost its card since, and is still not one to vouch for.
  if (odds >= TRUSTED || disputes[target] || isDoubted) return { leaning: 'unsure', reason: against ?? story };
  const favour = evidence.inFavourOf(target);
  return { leaning: favour || board.claims[target] ? 'trusts' : 'unsure', reason: favour ?? story };
}

function lastResort({ seat, board, monsterOdds }: Reading, target: Seat): Reason {
  const odds = at(monsterOdds, target);
  const highest = Math.max(...monsterOdds.with(seat, 0));
  const isLikeliest = odds >= TRUSTED && odds >= NEAR * highest && (odds > SUSPECTED || highest <= SUSPECTED);
  if (isLikeliest) return { kind: board.claims[target] ? 'elimination' : 'silent' };
  return { kind: board.suspicions[seat] === target ? 'hunch' : 'no-proof' };
}
