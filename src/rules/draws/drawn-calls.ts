// From a deck to the calls of one game, and from those back to its draws.
import { deckFactsOf, type Deck } from '../deck/deck.js';
import { callsFor, variantsOf, type Call } from '../night/calls.js';
import { ROLELESS_CALLS } from '../night/roleless-calls.js';
import type { Random } from '../random.js';
import type { Draw, DrawId, Draws } from './draw.js';
import { powerOf } from './powers.js';
import { drawVariant } from './variants.js';

/** The draw that a call follows. A copy's call shares the original's. */
export const drawIdOf = (call: Call): DrawId | undefined => variantsOf(call) && ((call.role ?? call.id) as DrawId);

/** The calls for which this deck has a draw to make, each draw once. */
export const callsToDraw = (deck: Deck): Call[] => callsFor(deck).filter((call) => !call.forCopy && variantsOf(call));

/** Whether some games of its deck have no such call. */
export const oddsOf = (call: Call): readonly [times: number, outOf: number] | undefined =>
  call.role === null ? ROLELESS_CALLS[call.id].odds : undefined;

/** A deck with nothing to draw takes nothing from `random`. */
export function drawCalls(deck: Deck, random: Random): Call[] {
  const draws = callsToDraw(deck).flatMap((call) => {
    const odds = oddsOf(call);
    if (odds && random(odds[1]) >= odds[0]) return [];
    return [[drawIdOf(call), drawVariant(variantsOf(call) ?? [], deckFactsOf(deck), random)]];
  });
  return callsWith(deck, Object.fromEntries(draws) as Draws);
}

/** A call whose draw is missing is not made. */
export function callsWith(deck: Deck, draws: Draws): Call[] {
  return callsFor(deck).flatMap((call) => {
    const id = drawIdOf(call);
    return id === undefined ? call : draws[id] ? { ...call, variant: draws[id] } : [];
  });
}

/** In the order of their calls. */
export function drawsOf(calls: readonly Call[]): Draws {
  const draws: Partial<Record<DrawId, Draw>> = {};
  for (const call of calls) {
    const id = call.variant && drawIdOf(call);
    if (id) draws[id] = call.variant;
  }
  return draws;
}

export const dayMsAfter = (calls: readonly Pick<Call, 'variant'>[], usualMs: number): number =>
  calls.reduce((ms, { variant }) => powerOf(variant).dayMs?.(ms) ?? ms, usualMs);

/** Then a circle vote kills, since one player's vote is enough. */
export const hasDoubleVote = (calls: readonly Call[]): boolean =>
  calls.some(({ variant }) => powerOf(variant).vote?.counts);
