import type { Line } from './spoken.js';

/** Whether the next line goes on with this one's sentence, and so follows it with no pause. */
export const runsOn = (line: Line): boolean => /^lead\.|^number\..*-then$/.test(line);

/** The lines to be read, with the parts of one sentence joined. */
export function sentencesOf(lines: readonly Line[], textOf: (line: Line) => string): string[] {
  const sentences: string[] = [];
  let start = '';
  for (const line of lines) {
    // The comma before a list's "and" is only for the voice.
    const text = `${line.startsWith('number.and-') ? start.replace(/, $/, ' ') : start}${textOf(line)}`;
    start = runsOn(line) ? `${text} ` : '';
    if (start === '') sentences.push(text);
  }
  return start === '' ? sentences : [...sentences, start.trim()];
}

/** The same lines, with the parts of each sentence together. */
export function bySentence(lines: readonly Line[]): Line[][] {
  const end = lines.findIndex((line) => !runsOn(line)) + 1 || lines.length;
  return end === 0 ? [] : [lines.slice(0, end), ...bySentence(lines.slice(end))];
}
