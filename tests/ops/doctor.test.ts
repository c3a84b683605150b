import { subset } from 'semver';
import { expect, onTestFinished, test, vi } from 'vitest';
import lockfile from '../../package-lock.json' with { type: 'json' };
import { checkNode, checkPlatform, PLATFORMS } from '../../src/cli/doctor/checks.js';
import { checkToken } from '../../src/cli/doctor/token.js';
import { readSettings } from '../../src/ops/settings.js';
import { freePort } from './free-port.js';
import { folderWith, listening, locutor, TOKEN } from './support.js';

const gateway = (remaining: number, shards = 1) => ({
  shards,
  session_start_limit: { total: 1000, remaining, reset_after: 3_600_000 },
});

async function discordAnswering(status: number, body: unknown) {
  const requests: string[] = [];
  const { port } = await listening(({ url, headers }, response) => {
    requests.push(`${url} ${headers.authorization}`);
    response.writeHead(status).end(JSON.stringify(body));
  });
  return { requests, env: { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `http://127.0.0.1:${port}/api` } };
}

test('a sound installation passes on one request, and a wrong FFMPEG_BIN is only a warning', async () => {
  const { env, requests } = await discordAnswering(200, gateway(999));
  const { status, stdout } = await locutor(['doctor'], { ...env, FFMPEG_BIN: 'no-such-program' }).ended;
  expect(stdout.match(/^\w+ +\w+/gm)?.map((row) => row.replace(/ +/, ' '))).toEqual([
    'ok Node',
    'ok Platform',
    'ok Settings',
    'ok Token',
    'ok Database',
    'ok Clips',
    expect.stringMatching(/^(ok|warning) Opus/),
    'ok DAVE',
    'ok Ciphers',
    'warning FFmpeg',
    'Locutor is',
  ]);
  expect(status).toBe(0);
  expect(requests).toEqual([`/api/v10/gateway/bot Bot ${TOKEN}`]);
});

test('every problem is told in one run, with its fix and no secret', async () => {
  const { env } = await discordAnswering(401, { message: '401: Unauthorized' });
  const DATABASE_URL = `postgresql://me:hunter2@127.0.0.1:${await freePort()}/locutor`;
  const { status, stdout, stderr } = await locutor(['doctor'], { ...env, DATABASE_URL, LOG_LEVEL: 'loud' }).ended;
  expect(stdout).toMatch(/PROBLEM +Settings +LOG_LEVEL.*PROBLEM +Token.*Reset Token.*PROBLEM +Database.*is running/s);
  expect(stdout).not.toMatch(/hunter2|made-up|^\s+at /m);
  expect([status, stderr]).toEqual([1, 'There are 3 problems to fix.\n']);
});

test('while a line of .env cannot be read, neither the token nor the database is tried', async () => {
  const { env, requests } = await discordAnswering(200, gateway(999));
  const { stdout } = await locutor(['doctor'], env, folderWith({ '.env': 'DATABASE_URL somewhere' })).ended;
  expect(stdout).toMatch(/skipped +Token.*skipped +Database/s);
  expect(requests).toEqual([]);
});

test.each([
  ['no login is left', 200, gateway(0), 'problem', '60 min'],
  ['few logins are left', 200, gateway(50), 'warning', 'restarting'],
  ['more shards are advised', 200, gateway(999, 3), 'warning', 'SHARD_COUNT to 3'],
  ['requests are limited', 429, {}, 'problem', 'Wait'],
  ['something else answers', 200, 'Welcome!', 'problem', 'DISCORD_API_URL'],
])('the token check tells when %s', async (_, httpStatus, body, status, fix) => {
  const { env } = await discordAnswering(httpStatus, body);
  const settings = readSettings({ env: { ...env, SHARD_COUNT: '2' }, directory: folderWith() });
  expect(await checkToken(settings)).toMatchObject({ status, fix: expect.stringContaining(fix) });
});

test('an address that does not answer is not blamed on the token', async () => {
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` };
  const { detail } = await checkToken(readSettings({ env, directory: folderWith() }));
  expect(detail).toMatch(/^Not checked.*ECONNREFUSED/);
});

test('the token is checked through HTTPS_PROXY, as the bot would send it', async () => {
  const { server, port } = await listening();
  const tunnels: unknown[] = [];
  server.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  vi.stubEnv('no_proxy', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const api = `127.0.0.1:${await freePort()}`;
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `https://${api}/api`, HTTPS_PROXY: `http://127.0.0.1:${port}` };
  expect(await checkToken(readSettings({ env, directory: folderWith() }))).toMatchObject({ status: 'problem' });
  expect(tunnels).toEqual([api]);
});

test('only a Node that the database library runs on passes', () => {
  const versions = ['18.20.4', '20.9.0', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '23.11.0', '24.1.0'];
  expect(versions.filter((version) => checkNode(version).status === 'ok')).toEqual(['20.19.0', '22.12.0', '24.1.0']);
  const { '': own, 'node_modules/@prisma/client': prisma } = lockfile.packages;
  expect(subset(own.engines.node, prisma.engines.node)).toBe(true);
});

test('a platform passes only if every native library is built for it', () => {
  const packages = Object.keys(lockfile.packages);
  const builds = ['@libsql/', '@napi-rs/canvas-', '@snazzah/davey-'].flatMap((library) =>
    PLATFORMS.map((platform) => new RegExp(`/${library}${platform}(-|$)`)),
  );
  expect(builds.filter((build) => !packages.some((name) => build.test(name)))).toEqual([]);
  expect(checkPlatform('win32-arm64', 'file:locutor.db')).toMatchObject({ fix: expect.stringContaining('x64') });
  expect(checkPlatform('win32-arm64', 'postgresql://db/locutor').status).toBe('ok');
  expect(checkPlatform('freebsd-x64', 'postgresql://db/locutor').status).toBe('problem');
});
