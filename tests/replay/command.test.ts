import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';

const GAME = packageFile('tests', 'replay', 'game.json');

function locutorReplay(args: string[], input = '', nodeFlags: string[] = []) {
  const program = packageFile('dist', 'cli', 'locutor.js');
  return spawnSync(process.execPath, [...nodeFlags, program, 'replay', ...args], { input, encoding: 'utf8' });
}

test('--json prints one line for each record on standard input', () => {
  const games = readFileSync(packageFile('tests', 'rules', 'worked-games.jsonl'), 'utf8');
  const { status, stdout } = locutorReplay(['-', '--json'], games);
  const expected = games
    .trim()
    .split('\n')
    .map((line) => `${JSON.stringify(JSON.parse(line).expect)}\n`);
  expect([status, stdout]).toEqual([0, expected.join('')]);
});

test("--json agrees with every worked game of the Alien box, and with the manual's record of one", () => {
  const manual = readFileSync(packageFile('docs', 'record-format.md'), 'utf8');
  const example = JSON.parse(/### Draws and announcements.*?```json(.*?)```/s.exec(manual)![1]!);
  const worked = readFileSync(packageFile('tests', 'rules', 'alien-games.jsonl'), 'utf8').trim();
  const { status, stdout } = locutorReplay(['-', '--json'], `${worked}\n${JSON.stringify(example)}`);
  const parsed = (lines: string) =>
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(parsed(stdout)).toMatchObject([...parsed(worked).map((game) => game.expect), { dead: [3], winners: [1, 2] }]);
});

test('an illegal record gets one sentence and exit status 1', () => {
  const { status, stdout, stderr } = locutorReplay(['-'], readFileSync(GAME, 'utf8').replace('"c1"', '"c0"'));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toBe(
    'standard input, record 1 (line 1): night[1].targets: c0 is chosen twice: the seer may choose one of s1, s2, or two of c0, c1, c2.\n',
  );
});

test.each([
  ['short lines', () => '1\n'.repeat(31 * 2 ** 20), 'a record is at most 1,000,000 characters long'],
  ['one line', () => 'x'.repeat(65 * 2 ** 20), 'larger than 64 MiB'],
])('over 60 MiB of %s are refused within a heap of 64 MB', (_, input, reason) => {
  const { status, stderr } = locutorReplay(['-'], input(), ['--max-old-space-size=64']);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});

test('--picture draws the game that the story tells', () => {
  const folder = mkdtempSync(join(tmpdir(), 'locutor-replay-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const picture = join(folder, 'game.png');
  const { status, stdout } = locutorReplay([GAME, '--language', 'pt-BR', '--picture', picture]);
  expect(status).toBe(0);
  expect(stdout).toContain('Vitória de Ana e João.');
  expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');
});
