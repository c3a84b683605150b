import { catalogueOf, LANGUAGES } from '../../i18n/language.js';
import { Failure } from '../../lib/failure.js';
import type { PackEntry } from './entries.js';

/** Any extension, and before it the common ones that people type where Windows already hides the real one. */
const EXTENSIONS = /(\.(wav|mp3|m4a|ogg|opus|flac|webm|aac|mp4))*\.\d?[a-z][a-z\d]*$/i;

const LINE_WORDS = LANGUAGES.map((language) => catalogueOf(language).lineWord).join('|');
const STEM = new RegExp(String.raw`^(?:(?:${LINE_WORDS})(?!\p{L}))? ?(\d+)? ?(\p{L}[\p{L}\d ]*)?$`, 'u');

const LONGEST_PACK_NAME = 32;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}

/** A name that is a safe folder on every system: "Vovó Maria" becomes `vovo-maria`. */
export function packNameFrom(typed: string): string {
  const name = wordsOf(typed).join('-');
  const isSafe = /^[a-z\d-]+$/.test(name) && !/[/\\]/.test(typed) && !WINDOWS_DEVICE.test(name);
  if (isSafe && name.length <= LONGEST_PACK_NAME) return name;
  throw new Failure(
    `${JSON.stringify(typed)} cannot name a pack. Give --name up to ${LONGEST_PACK_NAME} letters (a to z), digits and hyphens, such as --name grandma.`,
  );
}

/**
 * The entry that a file is named for: by its line, with or without the variant, by its number in the script, or by both.
 * Case and punctuation do not count.
 */
export function entryNamed(fileName: string, entries: readonly PackEntry[]): PackEntry | undefined {
  // The end of "call.seer" only looks like an extension.
  return entryWithStem(fileName, entries) ?? entryWithStem(fileName.replace(EXTENSIONS, ''), entries);
}

function entryWithStem(stem: string, entries: readonly PackEntry[]): PackEntry | undefined {
  const words = wordsOf(stem).join(' ');
  const [, number, name] = STEM.exec(words) ?? [];
  const isNumbered = (entry: PackEntry): boolean => entry.number === Number(number);
  if (name === undefined) return entries.find(isNumbered);

  const entriesOf = (line: string): PackEntry[] =>
    entries.filter((entry) => wordsOf(entry.line).join('') === line.replaceAll(' ', ''));
  // A last digit may be part of the line's name, as in "ending.votes-2".
  const named = entriesOf(name);
  // The name wins over the number, which may be only the recorder's own count.
  if (named.length > 0) return named.find(isNumbered) ?? named[0];
  const [, line = '', variant] = /^(.*\D)(\d+)$/.exec(name) ?? [];
  return entriesOf(line).find((entry) => entry.variant === Number(variant));
}
