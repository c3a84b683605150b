import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InteractionResponseType } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient, type DiscordAccess } from '../../src/discord/gateway/client.js';
import { Api } from '../../src/discord/delivery/api.js';
import { DirectMessages, type DirectMessage } from '../../src/discord/delivery/direct-messages.js';
import { PRIORITY, RateLimiter } from '../../src/discord/delivery/rate-limiter.js';
import { SOCKETS_PER_POOL } from '../../src/lib/http-agent.js';
import { createLog } from '../../src/ops/log.js';
import type { SandboxOptions, User } from '../../src/sandbox/index.js';
import { listening } from '../ops/support.js';
import { open } from '../sandbox/scene.js';
import { ManualClock } from '../support/clock.js';

function apiFor(access: Partial<DiscordAccess>, token: string) {
  const whole = { shards: null, requestsPerSecond: 50, ...access };
  const api = new Api(createClient(whole), whole);
  api.client.rest.setToken(token);
  onTestFinished(() => (api.close(), api.client.destroy()));
  return api;
}

async function directMessages(options: SandboxOptions, requestsPerSecond: number) {
  const opened = await open(options);
  const api = apiFor({ apiUrl: opened.sandbox.apiUrl, requestsPerSecond }, opened.sandbox.token);
  const logged: string[] = [];
  const log = createLog({ token: opened.sandbox.token, logLevel: 'info' }, { write: (line) => void logged.push(line) });
  const clock = new ManualClock();
  const sender = new DirectMessages({ api, log, closed: new AbortController().signal } as never, clock);
  const send = ({ id }: User, change: Partial<DirectMessage> = {}) =>
    sender.send({
      guildId: opened.guild.id,
      userId: id,
      nonce: id,
      stillWanted: () => true,
      compose: () => ({ text: 'Hello' }),
      ...change,
    });
  return { ...opened, api, logged, clock, send };
}

describe('direct messages', () => {
  test("a table's worth are opened slowly enough that Discord refuses none", async () => {
    const { sandbox, guild, send } = await directMessages({ rateLimits: true }, 50);
    const users = Array.from({ length: 7 }, () => guild.addUser({ name: 'Zé' }));
    await Promise.all(users.map((user) => send(user)));
    expect([sandbox.counters.errors, users.flatMap((user) => user.dms()).length]).toEqual([{}, 7]);
  });

  test("reach a game of three while another server's seventy are still being opened", async () => {
    const { sandbox, guild, send } = await directMessages({}, 1000);
    const small = sandbox.addGuild();
    const crowd = Array.from({ length: 70 }, () => guild.addUser({ name: 'Zé' }));
    const three = Array.from({ length: 3 }, () => small.addUser({ name: 'Zoe' }));
    await Promise.all([...crowd.map((user) => send(user)), ...three.map((user) => send(user, { guildId: small.id }))]);
    const opened = sandbox.requests.filter(({ route }) => route === 'openDm').map(({ body }) => JSON.stringify(body));
    expect(three.map(({ id }) => opened.findIndex((body) => body.includes(id)))).toEqual([2, 4, 6]);
    expect([...crowd, ...three].flatMap((user) => user.dms())).toHaveLength(73);
  });

  test('that are dropped are each logged once, with the server and the reason', async () => {
    const { guild, ana, bob, logged, send } = await directMessages({}, 10_000);
    ana.dmsClosed = true;
    await send(ana);
    await send(ana);
    await send(bob, { stillWanted: () => false });
    await send(bob);
    expect(logged.map((line) => JSON.parse(line))).toMatchObject(
      ['refused', 'refused', 'too late'].map((reason) => ({ guildId: guild.id, reason })),
    );
    expect(logged.join()).not.toContain(ana.id);
  });

  test('stop, with a warning, long before closed inboxes could get the bot banned', async () => {
    const { sandbox, api, ana, bob, logged, clock, send } = await directMessages({}, 10_000);
    ana.dmsClosed = true;
    for (let n = 0; n < 1000; n++) await api.post(ana.dmChannel.id, { text: 'a' }, 'a').catch(() => undefined);
    await send(bob);
    expect(logged.join()).toContain('Direct messages are paused');
    expect(sandbox.counters.limited.openDm).toBeUndefined();

    clock.advance(10 * 60_000);
    await send(bob);
    expect(bob.dms()).toHaveLength(1);
  });
});

test("a server's table goes ahead of all that a noisy server has waiting", async () => {
  const limiter = new RateLimiter(10);
  onTestFinished(() => limiter.close());
  const served: string[] = [];
  const ask = (server: string) => limiter.turn(server, PRIORITY.prompt).then(() => served.push(server));
  for (let n = 0; n < 40; n++) void ask('noisy');
  await ask('quiet');
  expect(served).toEqual(['noisy', 'noisy', 'quiet']);
});

test('a burst of requests shares a few sockets, and answers to clicks do not wait behind it', async () => {
  const unanswered: ServerResponse[] = [];
  let isStalled = true;
  const answer = (response: ServerResponse) => response.setHeader('content-type', 'application/json').end('{}');
  const { server, port } = await listening(({ url }, response) => {
    if (isStalled && !url!.includes('/callback')) unanswered.push(response);
    else answer(response);
  });
  let sockets = 0;
  server.on('connection', () => sockets++);
  const api = apiFor({ apiUrl: `http://127.0.0.1:${port}/api`, requestsPerSecond: 10_000 }, 'token');
  const ids = Array.from({ length: 300 }, (_, index) => String(10n ** 18n + BigInt(index)));
  Object.assign(api.client, { application: { id: ids[0] } });

  const edits = Promise.all(
    ids.flatMap((id) => [api.editOriginal(id, { text: 'a' }), api.post(id, { text: 'a' }, id)]),
  );
  await vi.waitUntil(() => unanswered.length >= 2 * SOCKETS_PER_POOL, { timeout: 30_000 });
  await Promise.all(ids.map((id) => api.respond(id, id, { type: InteractionResponseType.DeferredMessageUpdate })));
  expect(sockets).toBeLessThanOrEqual(128);
  isStalled = false;
  unanswered.forEach(answer);
  await edits;
});

test('a server that is unavailable does not keep the others waiting at a start', async () => {
  const { sandbox, guild } = await open({ identifyWindowMs: 0 });
  sandbox.addGuild().setAvailable(false);
  const { client } = apiFor({ apiUrl: sandbox.apiUrl }, sandbox.token);
  await client.login(sandbox.token);
  // The library's own wait is 15 s.
  await vi.waitUntil(() => client.isReady(), { timeout: 12_000 });
  expect(client.guilds.cache.get(guild.id)?.available).toBe(true);
});

test('requests go through HTTPS_PROXY, but not to a plain address or to a host in NO_PROXY', async () => {
  const { sandbox, channel } = await open();
  const tunnels: unknown[] = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const proxyUrl = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const secure = sandbox.apiUrl.replace('http:', 'https:');
  const post = (apiUrl: string, noProxy?: string) =>
    apiFor({ apiUrl, proxyUrl, noProxy }, sandbox.token).post(channel.id, { text: 'a' }, 'a');

  await post(sandbox.apiUrl);
  expect(tunnels).toEqual([]);
  await expect(post(secure)).rejects.toThrow('Proxy response (403)');
  expect(new Set(tunnels.splice(0))).toEqual(new Set([new URL(secure).host]));

  await expect(post(secure, '127.0.0.1')).rejects.toThrow(/SSL|TLS/);
  expect(tunnels).toEqual([]);
});
