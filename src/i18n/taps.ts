import { prophecyOf } from '../rules/draws/prophecy.js';
import type { Tap } from '../rules/draws/taps.js';
import { guessedNumber, isGuess, isSeat, type WORD_REPLIES } from '../rules/places.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Language } from './language.js';
import { messages } from './messages.js';

/** What stands on an answer's button at a table with real cards, where a seat goes by its number. */
export function tapLabel(tap: Tap, language: Language, nameOf: (role: RoleId) => string): string {
  // Nostradamus must stop at the first card that is not the village's, and may not know which those are.
  if ('card' in tap) return nameOf(tap.card) + (prophecyOf(ROLES[tap.card].team) === 'village' ? '' : ' ✋');
  const { answer } = tap;
  if (isSeat(answer)) return String(answer + 1);
  if (isGuess(answer)) return String(guessedNumber(answer));
  return messages(language).realCards.taps.replies[answer as (typeof WORD_REPLIES)[number]];
}
