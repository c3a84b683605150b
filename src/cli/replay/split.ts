import { RecordFault } from '../../replay/fault.js';
import { printable } from '../../replay/printable.js';

/** Far above any real record. It bounds the work that one malformed record can cause. */
const MAX_RECORD_LENGTH = 1_000_000;

/** It comes along with a record that is copied out of a chat message or a bug report. */
const CODE_FENCE = /^```\w*$/;

export interface RecordText {
  readonly text: string;
  /** Where it starts in the file, from 1. */
  readonly line: number;
}

/** One record over any number of lines, or one record a line. */
export function* splitRecords(file: string): Generator<RecordText> {
  /** The lines so far, until one shows that each is a record. */
  let held: RecordText[] | null = [];
  let heldLength = 0;
  for (const next of filledLines(file)) {
    if (held && isWholeRecord(next.text)) {
      yield* held;
      held = null;
    }
    if (!held) {
      yield next;
      continue;
    }
    heldLength += next.text.length + next.line - (held.at(-1) ?? next).line;
    held.push(next);
    if (heldLength > MAX_RECORD_LENGTH) return yield* joined(held);
  }
  if (held) yield* joined(held);
}

/** The lines as one record, with its blank lines put back so that an error can name its line. */
function joined(lines: readonly RecordText[]): RecordText[] {
  const parts = lines.map(({ text, line }, index) => '\n'.repeat(line - (lines[index - 1]?.line ?? line)) + text);
  return lines[0] ? [{ text: parts.join(''), line: lines[0].line }] : [];
}

function* filledLines(file: string): Generator<RecordText> {
  let line = 0;
  for (const [whole] of file.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    // `trim` also takes off the byte-order marks inside files that were joined together.
    const text = whole.trim();
    line += 1;
    if (text !== '' && !CODE_FENCE.test(text)) yield { text, line };
  }
}

/** No line inside a record that is spread over several is an object with the deal in it. A deed's `seats` are numbers. */
function isWholeRecord(line: string): boolean {
  return line.startsWith('{') && line.endsWith('}') && /"version"|"seats"\s*:\s*\[\s*"/.test(line);
}

export function jsonOf({ text, line }: RecordText): unknown {
  if (text.length > MAX_RECORD_LENGTH) {
    throw new RecordFault('', `a record is at most ${MAX_RECORD_LENGTH.toLocaleString('en')} characters long`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(
      /(?: in JSON)? at position (\d+).*/,
      (_, position: string) => {
        const before = text.slice(0, Number(position)).split('\n');
        return ` at line ${line + before.length - 1}`;
      },
    );
    throw new RecordFault('', `this is not JSON (${printable(reason)}). A file holds one record, or one on each line`);
  }
}
