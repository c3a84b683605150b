import { usesAlienRules } from './boxes.js';
import { inWakeOrder, playersFor, type Deck } from './deck.js';
import { fixedDeck, type FixedPresetId } from './presets.js';

/** Of the decks with Alien cards, only these have been shown to meet the coach's goals, by `npm run bench:coach`. */
export const COACHED_ALIEN_PRESET = 'first-alien' satisfies FixedPresetId;

/** The coach stays silent on any other deck. A hunt needs the Oracle, who is in none of these. */
export function isCoached(deck: Deck): boolean {
  if (!usesAlienRules(deck)) return true;
  return inWakeOrder(deck).join() === fixedDeck(COACHED_ALIEN_PRESET, playersFor(deck))?.join();
}
