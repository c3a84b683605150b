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
import { leadersAmong } from './standing-out.js';

/** Below these odds, a lead over the other players is more often the sample's luck than a clue. */
const WORTH_TELLING = 0.4;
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
  const suspects = leadersAmong(others, monsterOdds);
  const hunts = oppositionOdds(belief, seat) <= 1 / 2 && ROLES[advice.role].vote?.choice !== 'protects';
  const enemyOdds = at(monsterOdds, target);
  if (hunts && suspects.includes(target) && enemyOdds >= WORTH_TELLING)
    return { ...advice, kind: 'suspect', enemyOdds };
  const hasVotesToGoBy = others.some((each) => standOf(board, each) !== null);
  const bestVictims = (): Seat[] => (hunts ? suspects : leadersAmong(others, winningOdds(reading.mind, belief)));
  const isInformed = hasVotesToGoBy || bestVictims().length > 0;
  return { ...advice, kind: isInformed ? 'tactical' : 'cannot-tell' };
}

/** By victim: the odds that the seat wins if the table turns on that player. */
function winningOdds({ knowledge: { seat, setup }, random }: Mind, belief: Belief): number[] {
  const wins = drawMany(belief, ({ weight }) => weight, DAWNS_JUDGED, random).map((dawn) => winsByVictim(dawn, seat));
  return setup.seats.map((victim) => wins.filter((byVictim) => byVictim[victim]).length / DAWNS_JUDGED);
}
