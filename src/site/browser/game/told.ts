import * as z from 'zod/mini';
import type { Announced, Draws } from '../../../rules/draws/draw.js';
import { callsWith, drawsOf } from '../../../rules/draws/drawn-calls.js';
import { tapsOnOffer, type AnnouncerId, type Tap } from '../../../rules/draws/taps.js';
import { drawSetup, makeUpAnnouncements } from '../../../rules/night/setup.js';
import type { Random } from '../../../rules/random.js';
import { asDeck, distinct, roleOf, type Card } from '../deck/cards.js';

/** What one night tells everyone. */
export interface Told {
  readonly draws: Draws;
  /** Made up at first, and then replaced by what is tapped. No screen shows it before its call has ended. */
  readonly announced?: Announced;
}

export interface DrawnNight extends Told {
  readonly cards: readonly Card[];
}

/** Each with the card that its button shows, if any. A group's own card has a button too, and counts as a Villager. */
export function tapsAt({ cards, draws }: DrawnNight, asked: AnnouncerId): { tap: Tap; card?: Card }[] {
  const deck = asDeck(cards);
  return tapsOnOffer(asked, { deck, calls: callsWith(deck, draws) }).flatMap((tap): { tap: Tap; card?: Card }[] => {
    if (!('card' in tap)) return [{ tap }];
    const shown = distinct(cards).filter((card) => roleOf(card) === tap.card);
    return (shown.length > 0 ? shown : [tap.card]).map((card) => ({ tap, card }));
  });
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
