import { inWakeOrder } from '../../rules/deck/deck.js';
import { knowledgeOf, type Board, type Knowledge } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import type { Seat } from '../../rules/places.js';
import { setUp } from '../../rules/night/setup.js';
import { mindOf, onlookerBelief } from '../reasoning/belief.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { moodOf } from '../voting/target.js';
import { correctForConfession, correctForPlannedLies } from './odds-corrections.js';

/** The same for all games, so that a record always gets the same reading. */
export const COACH_SEED = 1;

export interface Odds {
  readonly enemyOdds: readonly number[];
  readonly peaceOdds: number;
}

/** A replayed deck is in the order of the deal, which must not sway even the sampling. */
export function seatKnowledge(night: Night, seat: Seat, board: Board): Knowledge {
  const { deck, loneWolf } = night.setup;
  return { ...knowledgeOf(night, seat, board), setup: setUp(inWakeOrder(deck), loneWolf) };
}

/** It holds the deck, the signs of dawn and the board, and nothing else. */
export function onlookerMind(night: Night, board: Board): Mind {
  return mindOf({ ...seatKnowledge(night, 0, board), card: 'villager', facts: [], artifact: null }, COACH_SEED);
}

/** `care` is the effort to spend, as a multiple of what a player spends on a vote. */
export function publicOdds(mind: Mind, care: number): Odds {
  const belief = correctForPlannedLies(mind, onlookerBelief(mind, Math.ceil(care * mind.effort.verdict)));
  const { monsterOdds, peaceOdds } = moodOf(belief, mind.knowledge.setup.seats);
  const isShown = (seat: Seat): boolean => mind.knowledge.signs.faceUp.some((shown) => shown.seat === seat);
  const enemyOdds = monsterOdds.map((odds, seat) => rounded(isShown(seat) ? odds : correctForConfession(mind, odds)));
  return { enemyOdds, peaceOdds: rounded(Math.min(correctForConfession(mind, peaceOdds), 1 - Math.max(...enemyOdds))) };
}

const rounded = (odds: number): number => Math.round(odds * 1000) / 1000;
