import { facesGiven } from '../../rules/night/calls.js';
import type { Setup } from '../../rules/night/setup.js';

/** How much a seat thinks. These are counts and not times, so that a decision is the same on any machine. */
export interface Effort {
  /** Deals weighed to name a suspect or to vote. */
  readonly verdict: number;
  /** Deals weighed for a first lie, or to guess the table's mood. */
  readonly glance: number;
  /** Nights invented in search of a lie. */
  readonly covers: number;
  /** Times that a lie is tried on an imagined onlooker. */
  readonly hearings: number;
}

/** Deals that the onlooker weighs at one hearing. */
export const HEARING_DEALS = 20;

const FULL: Effort = { verdict: 300, glance: 100, covers: 64, hearings: 44 };
/** Seats and calls together. A larger game takes longer to imagine, so it is imagined fewer times. */
const LARGEST_AT_FULL_EFFORT = 12;
/** A mark that is given is weighed against every story, so beyond this many seats each kind of mark adds to a game's size. */
const SEATS_WITH_CHEAP_MARKS = 7;

export function effortFor({ seats, calls, deck }: Setup): Effort {
  const marks = (facesGiven(deck).length * Math.max(0, seats.length - SEATS_WITH_CHEAP_MARKS)) / 2;
  const part = Math.min(1, LARGEST_AT_FULL_EFFORT / (seats.length + calls.length + marks));
  return {
    verdict: Math.ceil(FULL.verdict * part ** 1.5),
    glance: Math.ceil(FULL.glance * part ** 1.5),
    covers: Math.ceil(FULL.covers * part),
    // A hearing also grows with the number of different cards.
    hearings: Math.ceil(FULL.hearings * part ** 2),
  };
}
