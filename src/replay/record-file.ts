import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { decodeText } from '../lib/decode-text.js';
import { Failure } from '../lib/failure.js';
import { printable } from './printable.js';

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
  let bytes: Buffer | null;
  try {
    if (path === STANDARD_INPUT) bytes = await readUpToLimit(process.stdin);
    else bytes = (await stat(path)).size > MAX_FILE_BYTES ? null : await readUpToLimit(createReadStream(path));
  } catch (error) {
    throw new Failure(`Cannot read ${labelOf(path)}: ${describeFileError(error)}.`);
  }
  if (bytes) return decodeText(bytes);
  throw new Failure(
    `Cannot read ${labelOf(path)}: it is larger than ${MAX_FILE_MIB} MiB. Split it into smaller files.`,
  );
}

/** A pipe does not know its size beforehand. */
async function readUpToLimit(stream: Readable): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
