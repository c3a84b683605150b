import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient, type Connection } from '../../src/discord/client.js';
import { Api } from '../../src/discord/delivery/api.js';
import { DirectMessages } from '../../src/discord/delivery/direct-messages.js';
import { PRIORITY, RateLimiter } from '../../src/discord/delivery/rate-limiter.js';
import { plain } from '../../src/discord/views/parts.js';
import type { SandboxOptions, User } from '../../src/sandbox/index.js';
import { open } from '../sandbox/scene.js';
import { ManualClock } from '../support/clock.js';

function apiFor(connection: Partial<Connection>, token: string) {
  const whole = { shards: null, requestsPerSecond: 50, ...connection };
  const api = new Api(createClient(whole), whole);
  api.client.rest.setToken(token);
  onTestFinished(() => (api.close(), api.client.destroy()));
  return api;
}

async function directMessages(options: SandboxOptions, requestsPerSecond: number) {
  const opened = await open(options);
  const api = apiFor({ apiUrl: opened.sandbox.apiUrl, requestsPerSecond }, opened.sandbox.token);
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(line) });
  const clock = new ManualClock();
  const sender = new DirectMessages({ api, log, closed: new AbortController().signal } as never, clock);
  const send = ({ id }: User) =>
    sender.send({
      guildId: opened.guild.id,
      userId: id,
      nonce: id,
      stillWanted: () => true,
      compose: async () => ({ body: plain('Hello') }),
    });
  return { ...opened, api, logged, clock, send };
}

describe('direct messages', () => {
  test("a table's worth are opened slowly enough that Discord refuses none", async () => {
    const { sandbox, guild, send } = await directMessages({ rateLimits: true }, 50);
    const users = Array.from({ length: 7 }, () => guild.addUser({ name: 'Zé' }));
    await Promise.all(users.map(send));
    expect([sandbox.counters.errors, users.flatMap((user) => user.dms()).length]).toEqual([{}, 7]);
  });

  test('stop, with a warning, long before closed inboxes could get the bot banned', async () => {
    const { sandbox, api, ana, bob, logged, clock, send } = await directMessages({}, 10_000);
    ana.dmsClosed = true;
    for (let n = 0; n < 1000; n++) await api.post(ana.dmChannel.id, plain('a'), 'a').catch(() => undefined);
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
  onTestFinished(() => void (proxy.close(), vi.unstubAllEnvs()));
  const proxyUrl = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const secure = sandbox.apiUrl.replace('http:', 'https:');
  const post = (apiUrl: string) => apiFor({ apiUrl, proxyUrl }, sandbox.token).post(channel.id, plain('a'), 'a');

  vi.stubEnv('no_proxy', '');
  await post(sandbox.apiUrl);
  expect(tunnels).toEqual([]);
  await expect(post(secure)).rejects.toThrow('Proxy response (403)');
  expect(new Set(tunnels.splice(0))).toEqual(new Set([new URL(secure).host]));

  vi.stubEnv('no_proxy', '127.0.0.1');
  await expect(post(secure)).rejects.toThrow(/SSL|TLS/);
  expect(tunnels).toEqual([]);
});
