import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { packageFile } from '../lib/package-files.js';
import { envText, parseEnv } from './env-file.js';

const TOKEN_LINE = /^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*=.*/gm;

/** Fills the token into a `.env` that has none, or else into a copy of the example. It throws rather than change a setting. */
export function saveToken(path: string, token: string): void {
  const source = existsSync(path) ? realpathSync(path) : packageFile('.env.example');
  if (!statSync(source).isFile()) throw new Error('it is not a file');
  const before = envText(readFileSync(source));
  const { DISCORD_TOKEN: earlier, ...others } = parseEnv(before);
  if (earlier?.trim()) throw new Error('it has a token already');

  const line = `DISCORD_TOKEN=${token}`;
  const ending = before.includes('\r\n') ? '\r\n' : '\n';
  const after =
    earlier === undefined
      ? [before.trimEnd(), line].filter(Boolean).join(ending) + ending
      : before.replace(TOKEN_LINE, () => line);
  if (!isDeepStrictEqual(parseEnv(after), { ...others, DISCORD_TOKEN: token }))
    throw new Error('it has a line that would be misread');
  writePrivately(existsSync(path) ? source : path, after);
}

/** All or nothing, and at no moment readable by others. */
function writePrivately(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, '', { flag: 'wx', mode: 0o600 });
  try {
    // Windows ignores the mode.
    if (process.platform === 'win32')
      execFileSync('icacls', [draft, '/inheritance:r', '/grant:r', `${userInfo().username}:F`], { stdio: 'ignore' });
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
