import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../lib/decode-text.js';

export interface EnvFile {
  readonly values: Readonly<Record<string, string>>;
  readonly faults: readonly string[];
}

/** dotenv skips what it cannot read, which would leave a setting at its default without a word. */
function misreadLines(text: string, names: readonly string[]): string[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const name = /^\s*(?:export\s+|set\s+|\$env:)?(\w+)/i.exec(line)?.[1]?.toUpperCase();
    if (name === undefined || !names.includes(name) || name in parse(line)) return [];
    return [`Line ${index + 1} of .env cannot be read. Write it as ${name}=value.`];
  });
}

/** No setting spans lines, so the \n of "C:\narrator" is kept from being read as an escape. */
function parseKeepingBackslashes(text: string): Record<string, string> {
  const values = Object.entries(parse(text.replaceAll('\\', '\0')));
  return Object.fromEntries(values.map(([name, value]) => [name, value.replaceAll('\0', '\\')]));
}

/** A file that is not there holds nothing. */
export function readEnvFile(path: string, names: readonly string[]): EnvFile {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder of this name is a Python environment, or what Docker makes when asked to mount a missing file.
    if (code === 'ENOENT' || code === 'EISDIR') return { values: {}, faults: [] };
    return { values: {}, faults: [`${path} cannot be opened (${code}). Let this user read it, or remove it.`] };
  }
  // Zero-width characters come along when a value is copied from a web page.
  const text = decodeText(bytes).replace(/[\u200b-\u200f\u2060\ufeff]/g, '');
  if (text.includes('\0')) {
    return { values: {}, faults: [`${path} is not text in one encoding. Save it again as plain text, in UTF-8.`] };
  }
  return { values: parseKeepingBackslashes(text), faults: misreadLines(text, names) };
}
