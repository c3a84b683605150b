import type { Draw, DrawId, Twist } from '../draws/draw.js';
import { drawsOf } from '../draws/drawn-calls.js';
import type { Night } from '../night/night.js';
import { guessedNumber, isGuess, targetCode, type Target } from '../places.js';
import type { Team } from '../roles/role.js';

/** A record keeps the Oracle's whole draw in one place, and her answer apart from it. */
export interface RecordedDraws {
  readonly draws?: Readonly<Partial<Record<DrawId, Draw & Twist>>>;
  readonly announced?: { readonly oracle?: string | number; readonly nostradamus?: Team };
}

/** `"yes"`, `"s2"` or `7`. */
export const answerCode = (answer: Target): string | number =>
  isGuess(answer) ? guessedNumber(answer) : targetCode(answer);

export function recordedDraws({ setup, announced }: Night): RecordedDraws {
  const drawn = drawsOf(setup.calls);
  const { answer, ...twist } = announced?.oracle ?? {};
  const draws = drawn.oracle ? { ...drawn, oracle: { ...drawn.oracle, ...twist } } : drawn;
  return {
    ...(Object.keys(draws).length > 0 && { draws }),
    ...(announced && { announced: { ...announced, oracle: answer === undefined ? undefined : answerCode(answer) } }),
  };
}
