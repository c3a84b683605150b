import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { packageFile } from '../../src/lib/package-files.js';
import { locutor } from './support.js';

test('--version prints the version, and --help lists every command', async () => {
  const [version, help] = await Promise.all([locutor(['--version']).ended, locutor(['--help']).ended]);
  expect(version).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  const commands = readdirSync(packageFile('src', 'cli'))
    .flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? [])
    .filter((name) => !['locutor', 'bot'].includes(name));
  expect(commands).toContain('start');
  expect(commands.filter((name) => !help.stdout.includes(`\n  ${name} `))).toEqual([]);
});

test('alone, locutor shows its help and starts nothing; a slip of the keys gets a suggestion', async () => {
  const [alone, slip] = await Promise.all([locutor([]).ended, locutor(['strat']).ended]);
  expect(alone.stderr).toMatch(/^Usage: locutor/);
  expect(slip).toMatchObject({ status: 1, stderr: expect.stringContaining('Did you mean start?') });
});

test('start with bad settings lists them, with no stack trace, and exits with 2', async () => {
  const { status, stdout, stderr } = await locutor(['start'], { DATABASE_URL: 'mysql://me:hunter2@db' }).ended;
  expect(stderr).toMatch(/DISCORD_TOKEN is not set.*npm run demo.*DATABASE_URL must look like/s);
  expect(stderr).toContain('postgresql://user:password@host');
  expect(stderr).not.toMatch(/hunter2|^\s+at /m);
  expect([status, stdout]).toEqual([2, '']);
});

test('an error about the arguments does not repeat a password', async () => {
  const { stderr } = await locutor(['database', 'backup', 'copy.db', '--form=postgresql://me:a/b#c@db/locutor']).ended;
  expect(stderr).toContain("unknown option '--form=postgresql://me:[hidden]@db/locutor'");
});
