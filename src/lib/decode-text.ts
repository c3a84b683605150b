import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';

/** Enough to recognise UTF-16. chardet takes a fifth of a second for each MiB. */
const SAMPLE_BYTES = 1024;

/** The message completes "The file ...". */
export class NotText extends Error {
  constructor() {
    super('is not text in one encoding. Save it again as plain text, in UTF-8');
  }
}

/** On few accents chardet's first guess is often wrong: Latin-1 for UTF-8 prose, Shift JIS for a Windows path. */
function encodingOf(bytes: Buffer): string {
  const utf16 = chardet.analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) => name.startsWith('UTF-16'));
  return utf16?.name ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Reads UTF-8, UTF-16 or Windows-1252, which is what editors and shells save in. */
export function decodeText(bytes: Buffer): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Without `stream`, Node 20 reads the curly quotes of Windows-1252 as control characters.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0')) throw new NotText();
  return text;
}
