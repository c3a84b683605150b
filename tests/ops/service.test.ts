import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { freePort } from './free-port.js';
import { folderWith, node } from './support.js';

const botThat = (script: string, settings = {}, stdout?: number) =>
  node([packageFile('tests', 'ops', 'scripted-bot.mjs'), script], settings, undefined, stdout);

describe.skipIf(process.platform === 'win32')('signals, which Windows cannot send', () => {
  test.each(['SIGTERM', 'SIGINT'] as const)('%s saves and exits with 0, even when it comes twice', async (signal) => {
    const bot = botThat('behaves', { LOG_LEVEL: 'error' });
    await bot.prints('https://example.com/invite');
    bot.child.kill(signal);
    await bot.prints('saving');
    bot.child.kill(signal);
    expect(await bot.ended).toMatchObject({ status: 0, stdout: expect.stringMatching(/saving.*\n.*saved.*\n$/) });
  });

  test('a thread stuck in a system call makes the bot unready until it is replaced, and does not hold up the exit', async () => {
    const [PIPE, HTTP_PORT] = [join(folderWith(), 'pipe'), String(await freePort())];
    execFileSync('mkfifo', [PIPE]);
    const bot = botThat('has a stuck thread', { PIPE, HTTP_PORT });
    await bot.prints('stuck');
    const readiness = async () => (await fetch(`http://127.0.0.1:${HTTP_PORT}/readyz`)).json();
    await expect.poll(readiness).toEqual({ ready: false, gateway: true, database: true, threads: false });
    await expect.poll(readiness).toMatchObject({ ready: true });
    bot.child.kill('SIGTERM');
    expect(await once(bot.child, 'exit')).toEqual([null, 'SIGTERM']);
  });

  test.skipIf(!existsSync('/dev/full'))('a log on a full disk stops neither the games nor a clean exit', async () => {
    const fullDisk = openSync('/dev/full', 'w');
    const bot = botThat('chatters', {}, fullDisk);
    closeSync(fullDisk);
    await bot.prints('still playing');
    bot.child.kill('SIGTERM');
    expect((await bot.ended).status).toBe(0);
  });

  test('a log that nobody reads stops neither the games nor a clean exit', async () => {
    const bot = botThat('chatters');
    bot.child.stdout.pause();
    await bot.prints('still playing');
    bot.child.kill('SIGTERM');
    expect(await once(bot.child, 'exit')).toEqual([0, null]);
  });

  test('a log whose reader has left stops neither the games nor a clean exit, and its lines count as dropped', async () => {
    const HTTP_PORT = String(await freePort());
    const bot = botThat('chatters', { HTTP_PORT });
    bot.child.stdout.destroy();
    await bot.prints('still playing');
    const metrics = async () => (await fetch(`http://127.0.0.1:${HTTP_PORT}/metrics`)).text();
    await expect.poll(metrics).toMatch(/^locutor_log_lines_dropped_total [1-9]/m);
    bot.child.kill('SIGTERM');
    expect(await once(bot.child, 'exit')).toEqual([0, null]);
  });

  test('a log that is read again says how many lines it dropped, and they add up', async () => {
    const bot = botThat('chatters');
    bot.child.stdout.pause();
    await bot.prints('still playing');
    bot.child.stdout.resume();
    await bot.prints('Dropped');
    bot.child.kill('SIGTERM');
    const lines = (await bot.ended).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const { dropped } = lines.find((line) => 'dropped' in line);
    expect(lines.filter((line) => 'line' in line)).toHaveLength(3000 - dropped);
  });

  test('a bot stuck in starting is alive but not ready, and neither it nor one stuck in stopping outlasts SIGTERM', async () => {
    const port = await freePort();
    const [starting, stopping] = [botThat('never starts', { HTTP_PORT: `${port}` }), botThat('never stops')];
    await Promise.all([starting.prints('Serving'), stopping.prints('ready')]);
    const status = async (path: string) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
    expect(await Promise.all(['/healthz', '/readyz', '/deployz', '/metrics'].map(status))).toEqual([
      200, 503, 503, 200,
    ]);

    for (const { child } of [starting, stopping]) child.kill('SIGTERM');
    for (const { ended } of [starting, stopping]) {
      expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('took too long') });
    }
  });
});

test('a bot that loses its token saves, says why, and exits with the status of that failure', async () => {
  const ended = await botThat('loses its token').ended;
  expect(ended).toEqual({ status: 3, stderr: 'The token was reset.\n', stdout: expect.stringContaining('saved') });
});

test('a crash on starting is logged without the token, however quiet the log, and exits with 1', async () => {
  const { status, stdout } = await botThat('crashes on start', { LOG_LEVEL: 'silent' }).ended;
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ level: 'fatal', err: { message: 'No route for [hidden]' } });
});

test('uncaught errors stop nothing, leak nothing and do not flood the log', async () => {
  const bot = botThat('throws');
  await bot.prints('still here');
  bot.child.kill('SIGKILL');
  const { stdout } = await bot.ended;
  expect(stdout).toContain('A bug.');
  expect(stdout).not.toContain('seer');
  expect(stdout.match(/Unexpected error/g)).toHaveLength(10);
});
