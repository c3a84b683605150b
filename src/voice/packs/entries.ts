import type { Language } from '../../i18n/language.js';
import { ALL_LINES, spokenVariants } from '../../i18n/spoken.js';
import type { Line } from '../../i18n/spoken.js';
import { FIRST_SCRIPT } from './first-numbers.js';

/** One wording of a line: what one file says. */
export interface PackEntry {
  /** Its place in the script, from 1. */
  readonly number: number;
  readonly line: Line;
  /** From 1. */
  readonly variant: number;
  /** Its file's name, without the extension. */
  readonly name: string;
  readonly text: string;
}

export function packEntries(language: Language): PackEntry[] {
  const entries = ALL_LINES.flatMap((line) =>
    spokenVariants(language, line).map((text, index) => ({
      line,
      variant: index + 1,
      name: `${line}.${index + 1}`,
      text,
    })),
  );
  const order = [...new Set([...FIRST_SCRIPT, ...entries.map(({ name }) => name)])];
  return entries
    .map((entry) => ({ ...entry, number: order.indexOf(entry.name) + 1 }))
    .sort((a, b) => a.number - b.number);
}
