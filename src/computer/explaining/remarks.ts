import { standOf } from '../../rules/day/board.js';
import { at, type Seat } from '../../rules/places.js';
import { ROLES } from '../../rules/roles/registry.js';
import type { Opinion, Reason, Remarks } from '../../rules/day/remarks.js';
import { mindOf, professedBelief } from '../reasoning/belief.js';
import { PublicEvidence, type PublicKnowledge } from './public-evidence.js';
import { moodOf, type Mood } from '../voting/target.js';
import { bearsOut, truthIn } from '../reasoning/truth.js';
import { sumOf } from '../sampling.js';

/** A player is trusted below the first of these odds of being an enemy, and suspected above the second. */
const TRUSTED = 0.15;
const SUSPECTED = 0.5;
/** A story is repeated as evidence if it is at least this likely to be true. */
const BELIEVED = 0.5;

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
  const believed = setup.seats.filter((teller) => {
    const told = board.claims[teller];
    return (
      told && sumOf(belief, ({ night, weight }) => (bearsOut(truthIn(night, teller), told) ? weight : 0)) >= BELIEVED
    );
  });
  const mood = moodOf(belief, setup.seats);
  const evidence = new PublicEvidence(known, believed);
  const opinions = setup.seats.map((other) => (other === seat ? null : opinionOf(known, evidence, mood, other)));

  const stand = standOf(board, seat);
  if (stand === 'circle') return { reason: { kind: mood.peaceful ? 'no-enemy' : 'joins-circle' }, opinions };
  return { reason: stand === null ? null : (opinions[stand]?.reason ?? null), opinions };
}

function opinionOf(known: PublicKnowledge, evidence: PublicEvidence, mood: Mood, target: Seat): Opinion {
  const { seat, board } = known;
  const role = board.claims[seat]?.role;
  const odds = at(mood.monsterOdds, target);
  const isChosen = board.suspicions[seat] === target;
  if (isChosen && role && ROLES[role].vote?.choice === 'protects') {
    return { leaning: 'trusts', reason: { kind: 'protects' } };
  }
  if (isChosen || odds > SUSPECTED) {
    return { leaning: 'suspects', reason: evidence.against(target) ?? lastResort(known, mood, target) };
  }
  const plain: Reason = { kind: board.claims[target] ? 'story-fits' : 'silent' };
  return odds < TRUSTED
    ? { leaning: 'trusts', reason: evidence.inFavourOf(target) ?? plain }
    : { leaning: 'unsure', reason: evidence.against(target) ?? plain };
}

/** So few deals are sampled that odds of this share of the highest count as the highest. */
const NEAR = 0.8;

function lastResort({ seat, board }: PublicKnowledge, { monsterOdds }: Mood, target: Seat): Reason {
  const highest = Math.max(...monsterOdds.with(seat, 0));
  if (at(monsterOdds, target) >= NEAR * highest) return { kind: board.claims[target] ? 'elimination' : 'silent' };
  const isJoined = board.suspicions.some((suspect, accuser) => suspect === target && accuser !== seat);
  return { kind: isJoined ? 'joins-others' : 'hunch' };
}
