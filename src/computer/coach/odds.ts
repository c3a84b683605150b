import { usesAlienRules } from '../../rules/deck/boxes.js';
import { inWakeOrder } from '../../rules/deck/deck.js';
import { knowledgeOf, type Board, type Knowledge } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import { ascending } from '../../rules/night/facts.js';
import { at, type Seat } from '../../rules/places.js';
import { setUp } from '../../rules/night/setup.js';
import { ownTruth } from '../reasoning/truth.js';
import { sumOf } from '../sampling.js';
import { moodOf } from '../voting/target.js';
import { Reading } from './reading.js';
import { standardTurns, turned } from './turning.js';

/** The same for all games, so that a record always gets the same reading. */
const COACH_SEED = 1;
/** The most to spend on each part of a reading, counted in what a computer player spends on a vote. */
export const EFFORT = { odds: 20, keyClaim: 5, advice: 6 } as const;

export interface Odds {
  readonly enemyOdds: readonly number[];
  readonly peaceOdds: number;
}

/** A replayed deck is in the order of the deal, which must not sway even the sampling. */
function seatKnowledge(night: Night, seat: Seat, board: Board): Knowledge {
  const { deck, loneWolf, calls } = night.setup;
  return { ...knowledgeOf(night, seat, board), setup: setUp(inWakeOrder(deck), loneWolf, calls) };
}

/** It holds the deck, the signs of dawn and the board, and nothing else. */
function publicKnowledge(night: Night, board: Board): Knowledge {
  return { ...seatKnowledge(night, 0, board), card: 'villager', facts: [], artifact: null };
}

export function publicReading(night: Night, board: Board): Reading {
  return new Reading(publicKnowledge(night, board), null, COACH_SEED);
}

export function seatReading(night: Night, board: Board, seat: Seat): Reading {
  const knowledge = seatKnowledge(night, seat, board);
  return new Reading(knowledge, ownTruth(knowledge), COACH_SEED);
}

/** Seats from which the board looks the same, as all do when nothing is public, share all that was sampled for them. */
export function boardOdds(night: Night, board: Board, effort: number = EFFORT.odds, seed: number = COACH_SEED): Odds {
  const knowledge = publicKnowledge(night, board);
  const { seats } = knowledge.setup;
  // Draws go by the seats' numbers, so such a table is not the same from every side.
  const isNumbered = usesAlienRules(knowledge.setup.deck);
  const turns = isNumbered ? [0] : standardTurns(knowledge);
  const belief = new Reading(isNumbered ? knowledge : turned(knowledge, at(turns, 0)), null, seed).belief(effort);
  const { monsterOdds, peaceOdds } = moodOf(belief, seats);
  const oddsAt = (seat: Seat): number =>
    sumOf(ascending(turns.map((by) => (seat + by) % seats.length)), (each) => at(monsterOdds, each)) / turns.length;
  return { enemyOdds: seats.map((seat) => rounded(oddsAt(seat))), peaceOdds: rounded(peaceOdds) };
}

const rounded = (odds: number): number => Math.round(odds * 1000) / 1000;
