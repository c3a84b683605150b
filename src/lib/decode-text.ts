import { isAscii } from 'node:buffer';
import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import type * as jschardet from 'jschardet';

/** What editors and shells save in. Among more, a few accented letters are too little to go by. */
const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];
const SAMPLE_BYTES = 2 ** 17;

/** The message completes "The file ...". */
export class NotText extends Error {
  constructor() {
    super('is not text in one encoding. Save it again as plain text, in UTF-8');
  }
}

/** Plain ASCII says nothing of the encoding of what follows it. */
const isPlain = (bytes: Buffer): boolean => isAscii(bytes) && !bytes.includes(0);

function encodingOf(bytes: Buffer): iconv.Encoding {
  if (isPlain(bytes)) return 'ascii';
  // Loaded late, since its models take 60 MB for the life of the process.
  const { detect } = createRequire(import.meta.url)('jschardet') as typeof jschardet;
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  if (encoding === null || !iconv.encodingExists(encoding)) throw new NotText();
  return encoding;
}

/** Reads a file in whichever encoding it was saved. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

/** The same, piece by piece, for a file of any size. */
export async function* decodeStream(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let sample = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) yield decoder.write(chunk);
    else if ((sample = Buffer.concat([sample, chunk])).length < SAMPLE_BYTES) continue;
    else if (isPlain(sample.subarray(0, SAMPLE_BYTES / 2))) {
      yield decodeText(sample.subarray(0, SAMPLE_BYTES / 2));
      sample = sample.subarray(SAMPLE_BYTES / 2);
    } else yield (decoder = iconv.getDecoder(encodingOf(sample))).write(sample);
  }
  yield decoder ? (decoder.end() ?? '') : decodeText(sample);
}
