import type { Claim } from './claims.js';
import type { Fact } from '../night/facts.js';
import { dawnSigns, type DawnSigns, type Night } from '../night/night.js';
import { at, type Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { Remarks } from './remarks.js';
import type { Setup } from '../night/setup.js';
import type { Artifact } from '../tokens/artifact.js';

/** A player points at a suspect, or proposes that each vote for the next seat, so that nobody dies. */
export type Stand = Seat | 'circle';

/** A role's token that someone put on another player. It is nobody's claim, and computer players do not read it. */
export interface Pin {
  readonly role: RoleId;
  readonly by: Seat;
}

/** The role tokens that players push around by day. Its lists are by seat, but for the lists of seats. */
export interface Board {
  readonly claims: readonly (Claim | null)[];
  readonly suspicions: readonly (Seat | null)[];
  /** Those who propose a circle vote, in the order in which they did. They suspect nobody. */
  readonly circle?: readonly Seat[];
  /** Stories that a player told, and no longer tells. */
  readonly retracted?: readonly (readonly Claim[])[];
  /** The seats of people, who also talk where the board does not show it. */
  readonly people?: readonly Seat[];
  /** The stands that a computer player took, and gave up. */
  readonly abandoned?: readonly (readonly Stand[])[];
  readonly remarks?: readonly (Remarks | null)[];
  readonly pins?: readonly (Pin | null)[];
  /** Those who have said something, the latest first. */
  readonly speakers?: readonly Seat[];
}

/** All that one seat has seen, and all that is public. Nothing else of a game reaches a player, person or computer. */
export interface Knowledge {
  readonly setup: Setup;
  readonly seat: Seat;
  /** The card dealt, never the card held. */
  readonly card: RoleId;
  readonly facts: readonly Fact[];
  /** Empty until dawn, like the two below. */
  readonly signs: DawnSigns;
  readonly artifact: Artifact | null;
  readonly board: Board;
}

export const NO_SIGNS: DawnSigns = { shields: [], faceUp: [], artifactHolders: [] };

/** `board` is null until dawn. */
export function knowledgeOf(night: Night, seat: Seat, board: Board | null): Knowledge {
  const own = { setup: night.setup, seat, card: at(night.deal.seats, seat), facts: night.factsOf(seat) };
  if (board) return { ...own, signs: dawnSigns(night), artifact: night.faceAt(seat, 'artifact') ?? null, board };
  const empty = night.setup.seats.map(() => null);
  return { ...own, signs: NO_SIGNS, artifact: null, board: { claims: empty, suspicions: empty } };
}
