import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { nearest } from '../lib/nearest.js';
import { readEnvFile, spellingsOf, valueOf } from './env-file.js';
import { SETTING_NAMES, unquoted } from './settings-schema.js';

const COMMENT = /\s+#.*/s;
const COMMENT_IN_DATABASE_URL =
  'DATABASE_URL ends in a comment, which "docker --env-file" passes on as part of the value. Move the comment to a line of its own. If Locutor has run like this, its SQLite file has the comment in its name: rename the file too.';

export interface GivenSettings {
  /** As text, and not yet checked. An empty one is left out. */
  readonly values: ReadonlyMap<string, string>;
  readonly problems: readonly string[];
  /** Names that look like a setting's, and are not read. */
  readonly ignored: readonly string[];
  /** Whether .env has a token, even one that the environment overrides. */
  readonly fileHasToken: boolean;
}

/** Each setting from the environment, or else from the `.env` in the directory. */
export function givenSettings(env: NodeJS.ProcessEnv, directory: string): GivenSettings {
  const notInEnvironment = SETTING_NAMES.filter((name) => valueOf(name, env) === undefined);
  const file = readEnvFile(resolve(directory, '.env'), notInEnvironment);
  const problems = [...file.problems];
  const values = new Map<string, string>();
  for (const name of SETTING_NAMES) {
    const passed = valueOf(name, env);
    if (name === 'DATABASE_URL' && passed !== undefined && isAmbiguousDatabase(unquoted(passed))) {
      problems.push(COMMENT_IN_DATABASE_URL);
      continue;
    }
    const value = passed === undefined ? fromFile(valueOf(name, file.values) ?? '') : fromEnvironment(passed);
    if (value !== '') values.set(name, value);
  }
  const ignored = ignoredNames(Object.keys(file.values), Object.keys(env), values);
  return { values, problems, ignored, fileHasToken: Boolean(file.values.DISCORD_TOKEN?.trim()) };
}

/** Other programs have names in both places, so only a slip counts in the file, and only another case in the environment. */
function ignoredNames(inFile: string[], inEnvironment: string[], given: GivenSettings['values']): string[] {
  const spellings = SETTING_NAMES.map((name) => [name, name] as const);
  const guesses = [
    ...inFile.map((typed) => ({ typed, meant: nearest(typed.toUpperCase(), spellings)[0] })),
    ...inEnvironment.map((typed) => ({ typed, meant: SETTING_NAMES.find((name) => name === typed.toUpperCase()) })),
  ];
  return guesses.flatMap(({ typed, meant }) =>
    meant && !given.has(meant) && !spellingsOf(meant).includes(typed)
      ? `${typed} is not a setting, and is ignored. Did you mean ${meant}?`
      : [],
  );
}

/** In double quotes, dotenv turns the \n of "C:\narrator" into a line break. No setting has one, so it is turned back. */
function fromFile(value: string): string {
  return unquoted(value.replaceAll('\n', '\\n').replaceAll('\r', '\\r'));
}

/** `docker run --env-file` and cmd.exe pass on quotes and comments. A real path may have a # in it too. */
function fromEnvironment(value: string): string {
  return namesAFile(unquoted(value)) ? unquoted(value) : unquoted(value.replace(COMMENT, ''));
}

/** A wrong guess would open an empty database. So "a.db # note" is accepted only if that file exists and a.db does not. */
function isAmbiguousDatabase(url: string): boolean {
  return COMMENT.test(url) && (!namesAFile(url) || namesAFile(url.replace(COMMENT, '')));
}

function namesAFile(value: string): boolean {
  return existsSync(value.replace(/^file:/, ''));
}
