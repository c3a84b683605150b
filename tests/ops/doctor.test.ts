import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import lockfile from '../../package-lock.json' with { type: 'json' };
import { checkApplication, checkClock, checkServers } from '../../src/cli/doctor/application.js';
import { checkNode, checkPlatform, PLATFORMS } from '../../src/cli/doctor/checks.js';
import { checkDisk, checkMemory } from '../../src/cli/doctor/machine.js';
import { checkToken } from '../../src/cli/doctor/token.js';
import { packageFile } from '../../src/lib/package-files.js';
import { readSettings } from '../../src/ops/settings.js';
import { freePort } from './free-port.js';
import { discord, folderWith, listening, locutor, TOKEN, withoutSettings } from './support.js';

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

test('a sound installation passes with no login, and a wrong FFMPEG_BIN is only a warning', async () => {
  const { sandbox } = await discord();
  const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, FFMPEG_BIN: 'no-such-program' };
  const { status, stdout } = await locutor(['doctor'], env).ended;
  expect(stdout.match(/^\w+ +\w+/gm)?.map((row) => row.replace(/ +/, ' '))).toEqual([
    ...'Node Platform Memory Files Settings Token Portal Servers Clock Database'.split(' ').map((name) => `ok ${name}`),
    expect.stringMatching(/^(ok|warning) Disk/),
    'ok Clips',
    'ok Voices',
    expect.stringMatching(/^(ok|warning) Opus/),
    'ok DAVE',
    'ok Ciphers',
    'ok Pictures',
    'warning FFmpeg',
    'Locutor is',
  ]);
  expect([status, sandbox.counters.gateway.identifies]).toEqual([0, 0]);
  expect(new Set(sandbox.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
});

test('whatever would make a game poorer is a warning, with its fix', async () => {
  const { sandbox, guild } = await discord();
  guild.revoke(guild.everyone, 'AttachFiles', 'Speak');
  sandbox.addGuild();
  const folder = folderWith({ '.env': 'DATABSE_URL=file:a.db' });
  mkdirSync(join(folder, 'data/voices/ana/en'), { recursive: true });
  writeFileSync(join(folder, 'data/voices/ana/en/dawn.1.ogg'), 'not a sound');
  // The canvas's own way to name its binary.
  const noCanvas = { NAPI_RS_NATIVE_LIBRARY_PATH: join(folder, 'missing.node') };
  const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, ...noCanvas };
  const { stdout } = await locutor(['doctor'], env, folder).ended;
  expect(stdout).toMatch(/^warning +Settings +DATABSE_URL/m);
  expect(stdout).toMatch(/^warning +Servers +In 1 of 2.* Attach Files, Speak\.\n +Fix/m);
  expect(stdout).toMatch(/^warning +Voices .*dawn\.1\.ogg\n +Fix/m);
  expect(stdout).toMatch(/^warning +Pictures .*\n +Fix/m);
});

test.each([
  [checkApplication, { id: '1', interactions_endpoint_url: 'https://example.com' }, 'problem', 'Endpoint'],
  [checkApplication, { id: '1', bot_require_code_grant: true }, 'warning', 'code grant'],
  [checkServers, [], 'warning', 'no server'],
  [checkServers, [{ permissions: '8' }], 'ok', '1 of 1'],
  [checkServers, 'Welcome!', 'skipped', 'did not say'],
])('%o reads the answer %j', async (check, body, status, detail) => {
  const { env } = await discordAnswering(200, body);
  const finding = await check(readSettings({ env, directory: folderWith() }));
  expect(finding).toMatchObject({ status, detail: expect.stringContaining(detail) });
});

test.each([
  [600, 'behind'],
  [-600, 'ahead of'],
])("a clock that is %i s from Discord's is noticed", async (seconds, way) => {
  const date = new Date(Date.now() + seconds * 1000).toUTCString();
  const { port } = await listening((_, response) => response.writeHead(200, { date }).end('{}'));
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `http://127.0.0.1:${port}/api` };
  const finding = await checkClock(readSettings({ env, directory: folderWith() }));
  expect(finding).toMatchObject({ status: 'warning', detail: expect.stringContaining(way) });
});

test.skipIf(process.platform !== 'linux')('so are too little memory, too few files and a database in memory', () => {
  expect([200, 256].map((mib) => checkMemory(mib * 2 ** 20).status)).toEqual(['warning', 'ok']);
  expect(checkDisk('/dev/shm')).toMatchObject({ status: 'warning', fix: expect.stringContaining('volume') });
  const doctor = ['-c', 'ulimit -n 200 && exec "$@" doctor', 'sh', process.execPath, packageFile('index.js')];
  const { stdout } = spawnSync('sh', doctor, { cwd: folderWith(), env: withoutSettings(), encoding: 'utf8' });
  expect(stdout).toMatch(/^warning +Files +Only 200/m);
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

test.each(['HTTPS_PROXY', 'https_proxy'])('the token is checked through %s, as the bot would send it', async (name) => {
  const { server, port } = await listening();
  const tunnels: unknown[] = [];
  server.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  const api = `127.0.0.1:${await freePort()}`;
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `https://${api}/api`, [name]: `http://127.0.0.1:${port}` };
  expect(await checkToken(readSettings({ env, directory: folderWith() }))).toMatchObject({ status: 'problem' });
  await checkToken(readSettings({ env, directory: folderWith({ '.env': 'NO_PROXY=127.0.0.1' }) }));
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
