import type { Advice, Coaching, KeyClaim, Outlook } from '../../rules/day/coaching.js';
import type { Board } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import { at, type Seat } from '../../rules/places.js';
import { bestOf, sumOf } from '../sampling.js';
import { vote } from '../vote.js';
import { conflictsOn } from './conflicts.js';
import { COACH_SEED, onlookerMind, publicOdds, seatKnowledge, type Odds } from './odds.js';

const CARE = { odds: 2, keyClaim: 0.33 } as const;
/** Odds from which the board points at a player, or at peace. */
const LIKELY = 0.6;
/** Odds that differ by less are about the same. */
const CLOSE = 0.15;

/** It is given the night and the board, so the votes cannot sway it. */
export function coach(night: Night, board: Board, advised: readonly Seat[]): Coaching {
  const odds = boardOdds(night, board);
  return {
    ...odds,
    outlook: outlookOf(board, odds),
    conflicts: conflictsOn(onlookerMind(night, board)),
    // It takes a reading for each claim, and `replay --json` never asks for it.
    get keyClaim(): KeyClaim | null {
      return keyClaimOf(night, board, odds);
    },
    advice: advised.map((seat) => adviceFor(night, board, seat)),
  };
}

export const boardOdds = (night: Night, board: Board): Odds => publicOdds(onlookerMind(night, board), CARE.odds);

export function adviceFor(night: Night, board: Board, seat: Seat): Advice {
  const { target, reason } = vote(seatKnowledge(night, seat, board), COACH_SEED);
  return {
    seat,
    target,
    circle: reason.motive === 'spare',
    role: reason.believedRole,
    enemyOdds: reason.monsterOdds,
  };
}

function outlookOf(board: Board, { enemyOdds, peaceOdds }: Odds): Outlook {
  const claims = board.claims.filter(Boolean).length;
  const ranked = [...enemyOdds.keys()].sort((a, b) => at(enemyOdds, b) - at(enemyOdds, a));
  const highest = Math.max(...enemyOdds);
  // One claim, or a card left face up, can be enough.
  if (highest >= LIKELY) return { kind: 'pointed', seats: ranked.filter((seat) => at(enemyOdds, seat) >= LIKELY) };
  if (claims < enemyOdds.length / 2) return { kind: 'too-few-claims', claims };
  if (peaceOdds > highest) return { kind: 'peace' };
  const seats = ranked.filter((seat) => highest - at(enemyOdds, seat) < CLOSE);
  return { kind: seats.length > 1 ? 'coin-toss' : 'leaned', seats };
}

/** Takes each claim off the board in turn. */
function keyClaimOf(night: Night, board: Board, { enemyOdds }: Odds): KeyClaim | null {
  const { seats } = night.setup;
  const trials = seats
    .filter((seat) => board.claims[seat])
    .map((seat) => {
      const mind = onlookerMind(night, { ...board, claims: board.claims.with(seat, null) });
      const without = publicOdds(mind, CARE.keyClaim).enemyOdds;
      return { seat, without, shift: (each: Seat): number => Math.abs(at(without, each) - at(enemyOdds, each)) };
    });
  if (trials.length === 0) return null;
  const { seat, without, shift } = bestOf(trials, (trial) => sumOf(seats, trial.shift));
  const about = bestOf(seats, shift);
  return shift(about) < CLOSE ? null : { seat, about, oddsWithout: at(without, about) };
}
