// Some tables lie in ways that no model foresees. So part of every reading takes the claims to mean nothing.
import { facesGiven } from '../../rules/night/calls.js';
import type { Claim } from '../../rules/day/claims.js';
import type { Setup } from '../../rules/night/setup.js';
import { hasSecret } from '../reasoning/secrets.js';
import { movesSomething } from '../reasoning/truth.js';

/** The claims that are in question, and who hears them. */
export interface Hearing {
  readonly setup: Setup;
  readonly claims: readonly Claim[];
  /** How many of them computer players made. */
  readonly byComputers: number;
  /** Whether the hearer has a night of their own to check them against. */
  readonly fromSeat: boolean;
}

const shareThat = (test: (claim: Claim) => boolean, { claims, setup }: Hearing): number =>
  claims.filter(test).length / setup.seats.length;

const CAUSES = {
  always: () => 1,
  fromSeat: ({ fromSeat }) => fromSeat,
  claimed: (hearing) => shareThat(() => true, hearing),
  detailed: (hearing) => shareThat(({ deeds }) => deeds.length > 0, hearing),
  smallTable: ({ setup }) => 3 / setup.seats.length,
  marks: ({ setup }) => facesGiven(setup.deck).length > 0,
  confession: ({ claims }) => claims.some(({ role }) => hasSecret(role)),
  swap: ({ claims }) => claims.some(({ deeds }) => deeds.some(movesSomething)),
} satisfies Record<string, (hearing: Hearing) => number | boolean>;

export type CauseId = keyof typeof CAUSES;
export const CAUSE_IDS = Object.keys(CAUSES) as CauseId[];

/** By `CAUSE_IDS`: how much there is of each cause, among people's claims and among computers'. */
export function causesOfDoubt(hearing: Hearing): (readonly [people: number, computers: number])[] {
  const share = hearing.byComputers / Math.max(1, hearing.claims.length);
  return Object.values(CAUSES).map((cause) => [Number(cause(hearing)) * (1 - share), Number(cause(hearing)) * share]);
}

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));
