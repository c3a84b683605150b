import { closeSync, openSync, readSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText, NotText } from '../lib/decode-text.js';

const MAX_KIB = 128;

/** dotenv's default parser takes minutes over a file of blank lines. */
export const parseEnv = (text: string): Record<string, string> => parse(text, { fast: true });
/** They come along when a value is copied from a web page. */
export const withoutZeroWidth = (text: string): string => text.replace(/[\u200b-\u200f\u2060\ufeff]/g, '');
export const envText = (bytes: Buffer): string => withoutZeroWidth(decodeText(bytes));

export interface EnvFile {
  readonly values: Readonly<Record<string, string>>;
  readonly problems: readonly string[];
}

/** By custom, the proxy's two settings are written in either case. Where both are, the first here wins. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  HTTPS_PROXY: ['HTTPS_PROXY', 'https_proxy'],
  NO_PROXY: ['no_proxy', 'NO_PROXY'],
};

export const spellingsOf = (name: string): readonly string[] => SPELLINGS[name] ?? [name];

export function valueOf(name: string, values: NodeJS.Dict<string>): string | undefined {
  return spellingsOf(name)
    .map((spelling) => values[spelling])
    .find((value) => value !== undefined);
}

const refused = (problem: string): EnvFile => ({ values: {}, problems: [problem] });

/** A missing file counts as empty. Only the lines that set one of `names` are checked. */
export function readEnvFile(path: string, names: readonly string[]): EnvFile {
  try {
    const bytes = readStart(path, MAX_KIB * 1024 + 1);
    if (bytes.length > MAX_KIB * 1024)
      return refused(`${path} is larger than ${MAX_KIB} KiB. Keep only settings in it.`);
    const text = envText(bytes);
    // A line of UTF-8 that was appended to a UTF-16 file decodes as nonsense, and would be skipped in silence.
    if (names.some((name) => bytes.includes(name) && !text.includes(name))) throw new NotText();
    const problems = text.split(/\r\n?|\n/).flatMap((line, index) => {
      const problem = problemIn(line, names);
      return problem ? `Line ${index + 1} of .env ${problem}` : [];
    });
    return { values: parseEnv(text), problems };
  } catch (error) {
    if (error instanceof NotText) return refused(`${path} ${error.message}.`);
    const { code } = error as NodeJS.ErrnoException;
    // A folder of this name is a Python environment, or what Docker makes when asked to mount a missing file.
    if (code === 'ENOENT' || code === 'EISDIR') return { values: {}, problems: [] };
    return refused(`${path} cannot be opened (${code}). Let this user read it, or remove it.`);
  }
}

/** The file may be a pipe, as password managers make it, and so have no size to check beforehand. */
function readStart(path: string, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const file = openSync(path, 'r');
  try {
    let filled = 0;
    for (let count; (count = readSync(file, bytes.subarray(filled))) > 0;) filled += count;
    return bytes.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}

/** Finds a line that dotenv would skip or cut short without a word. */
function problemIn(line: string, names: readonly string[]): string | undefined {
  const name = /^\s*(?:export\s+|set\s+|\$env:)?(\w+)/i.exec(line)?.[1]?.toUpperCase();
  if (name === undefined || !names.includes(name)) return undefined;
  const value = valueOf(name, parseEnv(line));
  if (value === undefined) return `cannot be read. Write it as ${name}=value.`;
  // Cut at its #, postgresql://me:2024#wolf@db is still an address: that of port 2024 on a machine named "me".
  const isCut = value.includes('postgres') && /^(#|\s*#\S*@)/.test(line.slice(line.indexOf(value) + value.length));
  if (name !== 'DATABASE_URL' || !isCut) return undefined;
  return 'has a # in DATABASE_URL, which starts a comment. In a password, write # as %23. Before a comment, leave a space.';
}
