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

/** One record over any number of lines, or one record a line. It holds no more than a record's length at a time. */
export async function* splitRecords(file: AsyncIterable<string>): AsyncGenerator<RecordText> {
  /** The lines so far, until one shows that each is a record. */
  let held: RecordText[] | null = [];
  let heldLength = 0;
  for await (const lines of filledLines(file)) {
    for (const next of lines) {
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
  }
  if (held) yield* joined(held);
}

/** The lines as one record, with its blank lines put back so that an error can name its line. */
function joined(lines: readonly RecordText[]): RecordText[] {
  const parts = lines.map(({ text, line }, index) => '\n'.repeat(line - (lines[index - 1]?.line ?? line)) + text);
  return lines[0] ? [{ text: parts.join(''), line: lines[0].line }] : [];
}

/** The lines that say something, in batches. Unlike readline, it keeps only the start of a line that is too long. */
async function* filledLines(file: AsyncIterable<string>): AsyncGenerator<RecordText[]> {
  let count = 0;
  let unfinished = '';
  let endedInReturn = false;
  const filled = (whole: string): RecordText[] => {
    // `trim` also takes off the byte-order marks inside files that were joined together.
    const text = whole.length > MAX_RECORD_LENGTH ? whole : whole.trim();
    count += 1;
    return text === '' || CODE_FENCE.test(text) ? [] : [{ text, line: count }];
  };
  for await (const piece of file) {
    const [first = '', ...others] = (endedInReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    endedInReturn = piece.endsWith('\r');
    const lines = [unfinished.length > MAX_RECORD_LENGTH ? unfinished : unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    yield lines.flatMap(filled);
  }
  yield filled(unfinished);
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
