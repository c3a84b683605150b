import * as z from 'zod/mini';
import type { Announced, Draws } from '../../../rules/draws/draw.js';
import { callsWith, drawsOf } from '../../../rules/draws/drawn-calls.js';
import { tapsOnOffer, type AnnouncerId, type Tap } from '../../../rules/draws/taps.js';
import { drawSetup, makeUpAnnouncements } from '../../../rules/night/setup.js';
import type { Random } from '../../../rules/random.js';
import { asDeck, type Card } from '../deck/cards.js';

/** What one night tells everyone. */
export interface Told {
  readonly draws: Draws;
  /** Made up at first, and then replaced by what is tapped. No screen shows it before its call has ended. */
  readonly announced?: Announced;
}

export interface DrawnNight extends Told {
  readonly cards: readonly Card[];
}

export function tapsAt({ cards, draws }: DrawnNight, asked: AnnouncerId): Tap[] {
  const deck = asDeck(cards);
  return tapsOnOffer(asked, { deck, calls: callsWith(deck, draws) });
}

export function drawNight(cards: readonly Card[], random: Random): Told {
  const setup = drawSetup(asDeck(cards), random);
  return { draws: drawsOf(setup.calls), announced: makeUpAnnouncements(setup, random) };
}

/** A game that an older page saved has no draws. */
export const toldSchema = {
  draws: z._default(z.record(z.string(), z.looseObject({ do: z.string() })), {}) as z.ZodMiniType<Draws>,
  announced: z.optional(z.looseObject({})) as z.ZodMiniType<Announced | undefined>,
};
