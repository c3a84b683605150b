import { tellsNothing, type Coaching, type KeyClaim, type Outlook } from '../../rules/day/coaching.js';
import type { Board } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import { at, type Seat } from '../../rules/places.js';
import { conflictsOn } from '../explaining/conflicts.js';
import { bestOf } from '../sampling.js';
import { moodOf } from '../voting/target.js';
import { adviceFor } from './advice.js';
import { boardOdds, EFFORT, publicReading, type Odds } from './odds.js';
import { CLOSE, leadersAmong } from './standing-out.js';

/** Odds from which the board points at a player, or at peace. */
const LIKELY = 0.6;
/** A player with lower odds than these is no suspect, even as the likeliest. */
const SUSPECTED = 0.3;

/** It is given the night and the board, so the votes cannot sway it. */
export function coach(night: Night, board: Board, advised: readonly Seat[]): Coaching {
  const odds = boardOdds(night, board);
  const outlook = outlookOf(board, odds);
  return {
    ...odds,
    outlook,
    conflicts: conflictsOn(publicReading(night, board).mind),
    // It takes a reading for each claim, and `replay --json` never asks for it.
    get keyClaim(): KeyClaim | null {
      return tellsNothing(outlook) ? null : keyClaimOf(night, board, odds, outlook);
    },
    advice: advised.map((seat) => adviceFor(night, board, seat, Math.max(1, EFFORT.advice / advised.length))),
  };
}

function outlookOf(board: Board, { enemyOdds, peaceOdds }: Odds): Outlook {
  const claims = board.claims.filter(Boolean).length;
  const seats = [...enemyOdds.keys()].sort((a, b) => at(enemyOdds, b) - at(enemyOdds, a));
  const [highest, lowest] = [Math.max(...enemyOdds), Math.min(...enemyOdds)];
  const suspects = leadersAmong(seats, enemyOdds);
  // One claim, or a card left face up, can be enough.
  const likely = seats.filter((seat) => at(enemyOdds, seat) >= Math.max(LIKELY, lowest + CLOSE));
  if (likely.length > 0 && suspects.length > 0) return { kind: 'pointed', seats: likely };
  if (claims > 0 && peaceOdds >= LIKELY) return { kind: 'peace' };
  if (claims < seats.length / 2) return { kind: 'too-few-claims', claims };
  if (peaceOdds >= highest + CLOSE) return { kind: 'peace' };
  if (suspects.length === 0 || highest < SUSPECTED) return { kind: 'cannot-tell' };
  return { kind: suspects.length > 1 ? 'coin-toss' : 'leaned', seats: suspects };
}

/**
 * The claim that did most for the outlook. A glance without each claim picks one, and only a fuller reading may then say
 * that it mattered: the largest of ten rough shifts is mostly chance.
 */
function keyClaimOf(night: Night, board: Board, { enemyOdds }: Odds, outlook: Outlook): KeyClaim | null {
  const { seats } = night.setup;
  const tellers = seats.filter((seat) => board.claims[seat]);
  if (tellers.length === 0) return null;
  const without = (seat: Seat): Board => ({ ...board, claims: board.claims.with(seat, null) });
  const concerned = 'seats' in outlook ? outlook.seats : seats;
  /** How far a claim raised a suspect's odds, or lowered anyone's on the way to peace. */
  const shiftOf = (before: readonly number[], seat: Seat): number =>
    (outlook.kind === 'peace' ? -1 : 1) * (at(enemyOdds, seat) - at(before, seat));
  const seat = bestOf(tellers, (teller) => {
    const before = moodOf(publicReading(night, without(teller)).glance(), seats).monsterOdds;
    return Math.max(...concerned.map((each) => shiftOf(before, each)));
  });
  const before = boardOdds(night, without(seat), EFFORT.keyClaim).enemyOdds;
  const about = bestOf(concerned, (each) => shiftOf(before, each));
  return shiftOf(before, about) < CLOSE ? null : { seat, about, oddsWithout: at(before, about) };
}
