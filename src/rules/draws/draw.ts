import type { Direction, Seat, Target } from '../places.js';
import type { DrawnRoleId, RoleId } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import type { Group } from './groups.js';
import type { PowerId } from './powers.js';

export const EMPATH_QUESTIONS = [
  'empath',
  'suspect',
  'winner',
  'most',
  'least',
  'funniest',
  'smartest',
  'nicest',
] as const;
export type EmpathQuestion = (typeof EMPATH_QUESTIONS)[number];

export const ORACLE_QUESTIONS = ['join', 'trade', 'center', 'peek', 'parity', 'number'] as const;
export type OracleQuestion = (typeof ORACLE_QUESTIONS)[number];

/** What a call asks for in this game. It is drawn from the deck alone, is public, and is written as a record writes it. */
export interface Draw {
  readonly do: PowerId | OracleQuestion;
  readonly group?: Group;
  /** How many cards. Left out when 1, like `reach`. */
  readonly count?: number;
  readonly reach?: number;
  readonly direction?: Direction;
  /** Whom a ripple names. */
  readonly seats?: readonly Seat[];
  /** The side that the Oracle is offered. */
  readonly role?: RoleId;
  readonly question?: EmpathQuestion;
}

export type DrawId = DrawnRoleId | 'ripple';
export type Draws = Readonly<Partial<Record<DrawId, Draw>>>;

/** The part of the Oracle's draw that is told only after her answer. */
export interface Twist {
  /** A yes is turned down. */
  readonly refuse?: true;
  /** She is shown this seat, whichever she asks for. */
  readonly seat?: Seat;
  /** The one to guess. */
  readonly number?: number;
}

export interface OracleAnswer extends Twist {
  readonly answer: Target;
}

/** What the narrator tells everyone as a call ends, in the same words whether a player said it or nobody did. */
export interface Announced {
  readonly oracle?: OracleAnswer;
  /** The prophecy. */
  readonly nostradamus?: Team;
}
