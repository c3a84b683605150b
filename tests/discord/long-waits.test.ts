import { Routes } from 'discord.js';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../src/discord/gateway/client.js';
import { Api } from '../../src/discord/delivery/api.js';
import { GatewayConnection } from '../../src/discord/gateway/connection.js';
import { Sandbox } from '../../src/sandbox/index.js';
import { listening, locutor } from '../ops/support.js';

const NEARLY_A_DAY_MS = 82_721_000;

async function blockedDiscord(ms?: number) {
  const sandbox = await Sandbox.start();
  onTestFinished(() => sandbox.stop());
  sandbox.faults.add({ kind: 'blockedAddress', ms });
  return { sandbox, env: { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl } };
}

/** The bot's two REST objects, and what it logs of them. */
function botAt(apiUrl: string, token = 'made-up') {
  const connection = { apiUrl, shards: null, requestsPerSecond: 50 };
  const client = createClient(connection);
  const api = new Api(client, connection);
  const logged: any[] = [];
  new GatewayConnection(client, api.exempt, pino({}, { write: (line) => void logged.push(JSON.parse(line)) }));
  onTestFinished(() => (api.close(), client.destroy()));
  return { rest: client.rest.setToken(token), api, logged };
}

const leaveWaiting = (request: Promise<unknown>) => void request.catch(() => {});

test('a bot whose address is blocked at login says for how long and why, and can be stopped', async () => {
  const bot = locutor(['start'], (await blockedDiscord(NEARLY_A_DAY_MS)).env);
  await bot.prints('wait 22 h 59 min. Most likely it has blocked this IP address');
  bot.child.kill('SIGTERM');
  expect(await bot.ended).toMatchObject({ status: 0, stdout: expect.stringContaining('GET /gateway/bot') });
});

test.for([[[]], [['--live', '123456789012345678']]])('doctor %j tells the true length, and ends', async ([flags]) => {
  const { status, stdout } = await locutor(['doctor', ...flags], (await blockedDiscord(NEARLY_A_DAY_MS)).env).ended;
  expect(stdout).toMatch(/PROBLEM.*wait 22 h 59 min.*IP address.*\n.*another address/);
  expect(status).toBe(1);
});

test('a later block is logged once for each route, messages and answers alike, with no token', async () => {
  const { sandbox } = await blockedDiscord(3_600_000);
  const { rest, api, logged } = botAt(sandbox.apiUrl, sandbox.token);
  const guild = sandbox.addGuild();
  for (const { id } of [guild.addTextChannel(), guild.addTextChannel()]) {
    leaveWaiting(rest.post(Routes.channelMessages(id), { body: { content: 'Hello' } }));
    leaveWaiting(api.respond(id, 'secret-token', { type: 6 }));
  }
  await sandbox.waitFor(() => sandbox.requests.length === 4);
  await expect.poll(() => logged.length).toBe(2);
  expect(logged.map(({ route, seconds }) => `${route} ${seconds}`).sort()).toEqual([
    'POST /channels/:id/messages 3600',
    'POST /interactions/:id/:token/callback 3600',
  ]);
});

test('a block that names no length is waited out too, and not hammered', async () => {
  const { sandbox } = await blockedDiscord();
  const { rest, logged } = botAt(sandbox.apiUrl, sandbox.token);
  leaveWaiting(rest.get(Routes.gatewayBot()));
  await expect.poll(() => logged.length > 0 || sandbox.requests.length > 1).toBe(true);
  expect([sandbox.requests.length, logged]).toMatchObject([1, [{ seconds: 60 }]]);
});

test.for([
  ['a global limit', 429, { 'Retry-After': '30', 'X-RateLimit-Global': 'true' }, /30 s.*several programs/],
  ["a route's limit", 429, { 'Retry-After': '8' }, /8 s.*of one kind/],
  [
    'a limit that is foreseen',
    204,
    { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': '90' },
    /\d s.*of one kind/,
  ],
] as const)('%s is logged with its own cause', async ([, status, headers, says]) => {
  const { port } = await listening((_, response) => response.writeHead(status, headers).end());
  const { rest, logged } = botAt(`http://127.0.0.1:${port}/api`);
  leaveWaiting(rest.get('/anything').then(() => rest.get('/anything')));
  await expect.poll(() => logged.map(({ msg }) => msg)).toEqual([expect.stringMatching(says)]);
});

test('a short wait is not logged', async () => {
  const { sandbox } = await blockedDiscord(1000);
  const { rest, logged } = botAt(sandbox.apiUrl, sandbox.token);
  const answered = rest.get(Routes.gatewayBot());
  await sandbox.waitFor(() => sandbox.requests.length > 0);
  sandbox.faults.clear();
  await answered;
  expect(logged).toEqual([]);
});
