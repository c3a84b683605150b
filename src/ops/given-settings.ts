import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readEnvFile } from './env-file.js';
import { SETTING_NAMES, unquoted } from './settings-schema.js';

const COMMENT = /\s+#.*/s;
const COMMENT_IN_DATABASE_URL =
  'DATABASE_URL ends in a comment, which "docker --env-file" passes on as part of the value. Move the comment to a line of its own. If Locutor has run like this, its SQLite file has the comment in its name: rename the file too.';

export interface GivenSettings {
  /** As text, and not yet checked. An empty one is left out. */
  readonly values: ReadonlyMap<string, string>;
  readonly problems: readonly string[];
  /** Whether .env has a token, even one that the environment overrides. */
  readonly fileHasToken: boolean;
}

/** Each setting from the environment, or else from the `.env` in the directory. */
export function givenSettings(env: NodeJS.ProcessEnv, directory: string): GivenSettings {
  const notInEnvironment = SETTING_NAMES.filter((name) => env[name] === undefined);
  const file = readEnvFile(resolve(directory, '.env'), notInEnvironment);
  const problems = [...file.problems];
  const values = new Map<string, string>();
  for (const name of SETTING_NAMES) {
    const passed = env[name];
    if (name === 'DATABASE_URL' && passed !== undefined && isAmbiguousDatabase(unquoted(passed))) {
      problems.push(COMMENT_IN_DATABASE_URL);
      continue;
    }
    const value = passed === undefined ? fromFile(file.values[name] ?? '') : fromEnvironment(passed);
    if (value !== '') values.set(name, value);
  }
  return { values, problems, fileHasToken: Boolean(file.values.DISCORD_TOKEN?.trim()) };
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
