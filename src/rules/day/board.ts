import type { Claim } from './claims.js';
import { deedKey } from '../night/facts.js';
import type { Board, Stand } from './knowledge.js';
import type { Seat } from '../places.js';
import type { Reason, Remarks } from './remarks.js';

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
  const after = { ...board, claims: board.claims.with(seat, claim), retracted: retracted.with(seat, given) };
  return board.remarks ? { ...after, remarks: remarksLeft(board, seat, claim) } : after;
}

/** What computer players said about a claim goes with it, until they have read the new one. */
function remarksLeft(board: Board, seat: Seat, claim: Claim | null): Board['remarks'] {
  const roles = [board.claims[seat]?.role, claim?.role];
  const holds = (reason: Reason, about: Stand | null): boolean =>
    reason.kind === 'protects' ||
    (about !== seat &&
      about !== 'circle' &&
      !('by' in reason && reason.by === seat) &&
      !('role' in reason && roles.includes(reason.role)));
  return board.remarks?.map(
    (said, speaker) =>
      said && {
        reason: said.reason && holds(said.reason, standOf(board, speaker)) ? said.reason : null,
        opinions: said.opinions.map((opinion, about) => (opinion && holds(opinion.reason, about) ? opinion : null)),
        disputes: said.disputes?.filter((other) => other !== seat),
      },
  );
}

export function boardAfter(board: Board, seat: Seat, { claim, suspect, remarks }: BoardMove): Board {
  const claimed = claim ? withClaim(board, seat, claim) : board;
  const stood = suspect === null ? claimed : withStand(abandoning(claimed, seat, suspect), seat, suspect);
  return remarks ? { ...stood, remarks: (board.remarks ?? board.claims.map(() => null)).with(seat, remarks) } : stood;
}

function abandoning(board: Board, seat: Seat, next: Stand): Board {
  const stand = standOf(board, seat);
  if (stand === null || stand === next) return board;
  const { abandoned = board.claims.map(() => []) } = board;
  return { ...board, abandoned: abandoned.with(seat, [...(abandoned[seat] ?? []), stand]) };
}

/** Those whose token on a player is an accusation. */
export function accusersOf({ suspicions, remarks }: Board, target: Seat): Seat[] {
  const accuses = (seat: Seat): boolean => suspicions[seat] === target && remarks?.[seat]?.reason?.kind !== 'protects';
  return [...suspicions.keys()].filter(accuses);
}

/** A computer player's reason for its stand. One with no case says that it follows only while someone leads. */
export function reasonOf(board: Board, seat: Seat): Reason | null {
  const given = (speaker: Seat): Reason | null => board.remarks?.[speaker]?.reason ?? null;
  const hasNoCase = (speaker: Seat): boolean => ['hunch', 'joins-others'].includes(given(speaker)?.kind ?? '');
  const target = board.suspicions[seat] ?? null;
  if (target === null || !hasNoCase(seat)) return given(seat);
  return { kind: accusersOf(board, target).every(hasNoCase) ? 'hunch' : 'joins-others' };
}

export const changedStory = ({ retracted }: Board, seat: Seat): boolean => (retracted?.[seat]?.length ?? 0) > 0;

function repeats(claim: Claim, earlier: Claim): boolean {
  const told = claim.deeds.map(deedKey);
  return claim.role === earlier.role && earlier.deeds.every((deed) => told.includes(deedKey(deed)));
}
