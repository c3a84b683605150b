import { createReadStream, fstatSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeText, NotText } from '../../lib/decode-text.js';
import { Failure } from '../../lib/failure.js';
import { printable } from '../../replay/printable.js';

const MAX_FILE_MIB = 64;
export const MAX_FILE_BYTES: number = MAX_FILE_MIB * 2 ** 20;
const STANDARD_INPUT = '-';

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function labelOf(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : printable(path);
}

export function describeFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? printable(message);
}

/** The text of a file, or of standard input for `-`. */
export async function readRecordFile(path: string): Promise<string> {
  const isInput = path === STANDARD_INPUT;
  try {
    checkSize((isInput ? fstatSync(process.stdin.fd) : statSync(path)).size);
    return decodeText(await buffer(upToLimit(isInput ? process.stdin : createReadStream(path))));
  } catch (error) {
    const reason = error instanceof NotText ? `it ${error.message}` : describeFileError(error);
    throw new Failure(`Cannot read ${labelOf(path)}: ${reason}.`);
  }
}

/** A pipe does not know its size beforehand. */
async function* upToLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    checkSize((size += chunk.length));
    yield chunk;
  }
}

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_MIB} MiB. Split it into smaller files`);
}
