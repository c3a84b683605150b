import type { CallId } from '../../rules/calls.js';
import type { Verdict } from '../../rules/outcome.js';
import type { RoleId } from '../../rules/registry.js';
import type { ComputerName } from '../computer-names.js';
import type { RealCardsCatalogue } from './real-cards.js';

export type Variants = readonly [string, ...string[]];

/** One wording, or several. A new one goes last: recordings are named by their place. */
export type Wordings = string | Variants;

export interface CallLines {
  readonly call: Wordings;
  readonly short: string;
  readonly sleep: Wordings;
}

/**
 * What the Locutor says. The table shows the same words, so they are spelled for the eye, and pronunciation is the
 * renderer's business. After a change, render the clips again: see docs/narration.md.
 */
export interface SpokenCatalogue {
  readonly dusk: Variants;
  readonly opening: Variants;
  readonly calls: Readonly<Record<CallId, CallLines>>;
  readonly werewolfNoLook: Variants;
  readonly dawn: Variants;
  readonly minuteLeft: string;
  readonly halfMinuteLeft: string;
  readonly vote: string;
  readonly outcomes: Readonly<Record<Verdict, Variants>>;
  /** Before a computer player's claim. */
  readonly says: (name: ComputerName) => string;
  readonly claims: Readonly<Record<RoleId, string>>;
  readonly realCards: RealCardsCatalogue;
}
