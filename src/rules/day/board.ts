import type { Claim } from './claims.js';
import { deedKey } from '../night/facts.js';
import type { Board } from './knowledge.js';
import type { Seat } from '../places.js';
import type { Remarks } from './remarks.js';

/** A player points at a suspect, or proposes that each vote for the next seat, so that nobody dies. */
export type Stand = Seat | 'circle';

/** A computer player's whole turn. Null leaves a token as it is. */
export interface BoardMove {
  readonly claim: Claim | null;
  readonly suspect: Stand | null;
  readonly remarks?: Remarks | null;
}

/** Two are enough to know that a story changed, whichever one the player goes back to. */
const RETRACTIONS_KEPT = 2;

export function emptyBoard(seats: readonly unknown[]): Board {
  const none = seats.map(() => null);
  return { claims: none, suspicions: none };
}

export const nextInCircle = ({ claims }: Board, seat: Seat): Seat => (seat + 1) % claims.length;

export function standOf({ circle, suspicions }: Board, seat: Seat): Stand | null {
  return circle?.includes(seat) ? 'circle' : (suspicions[seat] ?? null);
}

export function withStand(board: Board, seat: Seat, stand: Stand | null): Board {
  const others = (board.circle ?? []).filter((each) => each !== seat);
  return {
    ...board,
    suspicions: board.suspicions.with(seat, stand === 'circle' ? null : stand),
    circle: stand === 'circle' ? [...others, seat] : others,
  };
}

/** Null takes the claim back. Telling more of the same story, or telling it again, retracts nothing. */
export function withClaim(board: Board, seat: Seat, claim: Claim | null): Board {
  const retracted = board.retracted ?? board.claims.map(() => []);
  const told = [...(retracted[seat] ?? []), board.claims[seat] ?? []].flat();
  const given = told.filter((earlier) => !claim || !repeats(claim, earlier)).slice(-RETRACTIONS_KEPT);
  return { ...board, claims: board.claims.with(seat, claim), retracted: retracted.with(seat, given) };
}

export function boardAfter(board: Board, seat: Seat, { claim, suspect, remarks }: BoardMove): Board {
  const claimed = claim ? withClaim(board, seat, claim) : board;
  const stood = suspect === null ? claimed : withStand(claimed, seat, suspect);
  return remarks ? { ...stood, remarks: (board.remarks ?? board.claims.map(() => null)).with(seat, remarks) } : stood;
}

export const changedStory = ({ retracted }: Board, seat: Seat): boolean => (retracted?.[seat]?.length ?? 0) > 0;

function repeats(claim: Claim, earlier: Claim): boolean {
  const told = claim.deeds.map(deedKey);
  return claim.role === earlier.role && earlier.deeds.every((deed) => told.includes(deedKey(deed)));
}
