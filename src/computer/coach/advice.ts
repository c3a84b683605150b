import { standOf } from '../../rules/day/board.js';
import type { Advice } from '../../rules/day/coaching.js';
import type { Board } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import { at, type Seat } from '../../rules/places.js';
import { ROLES } from '../../rules/roles/registry.js';
import { oppositionOdds, type Belief } from '../reasoning/belief.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { drawMany } from '../sampling.js';
import { ballotOn } from '../vote.js';
import { moodOf } from '../voting/target.js';
import { winsByVictim } from '../voting/victims.js';
import { EFFORT, seatReading } from './odds.js';
import { leadersAmong, SUSPECTED } from './standing-out.js';

const DAWNS_JUDGED = 100;

export function adviceFor(night: Night, board: Board, seat: Seat, effort: number = EFFORT.advice): Advice {
  const { seats } = night.setup;
  const reading = seatReading(night, board, seat);
  const belief = reading.belief(effort);
  const { target, reason } = ballotOn(reading.mind, belief);
  const { monsterOdds } = moodOf(belief, seats);
  const advice = { seat, target, role: reason.believedRole };
  if (reason.motive === 'spare') return { ...advice, kind: 'circle' };

  const others = seats.filter((each) => each !== seat);
  const standsOut = (odds: readonly number[]): boolean => leadersAmong(others, odds).includes(target);
  const hunts = oppositionOdds(belief, seat) <= 1 / 2 && ROLES[advice.role].vote?.choice !== 'protects';
  const enemyOdds = at(monsterOdds, target);
  if (hunts && standsOut(monsterOdds) && enemyOdds >= SUSPECTED) return { ...advice, kind: 'suspect', enemyOdds };
  const hasVotesToGoBy = others.some((each) => standOf(board, each) !== null);
  const isInformed = hasVotesToGoBy || standsOut(hunts ? monsterOdds : winningOdds(reading.mind, belief));
  return { ...advice, kind: isInformed ? 'tactical' : 'cannot-tell' };
}

/** By victim: the odds that the seat wins if the table turns on that player. */
function winningOdds({ knowledge: { seat, setup }, random }: Mind, belief: Belief): number[] {
  const wins = drawMany(belief, ({ weight }) => weight, DAWNS_JUDGED, random).map((dawn) => winsByVictim(dawn, seat));
  return setup.seats.map((victim) => wins.filter((byVictim) => byVictim[victim]).length / DAWNS_JUDGED);
}
