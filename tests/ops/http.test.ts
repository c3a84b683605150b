import { connect } from 'node:net';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { RunningBot, Watched } from '../../src/ops/running-bot.js';
import { serveHttp } from '../../src/ops/http.js';
import { freePort } from './free-port.js';
import { listening } from './support.js';

const READINGS = {
  gamesByPhase: { night: 2, day: 1 },
  gamesFinished: 7,
  voiceConnections: 3,
  servers: 11,
  interactions: 500,
  rateLimited: 4,
  saveFailures: 5,
};

async function serve(overrides: Partial<RunningBot & Watched>, wantedPort?: number) {
  const bot = { gatewayReady: () => true, databaseReady: async () => true, readings: () => READINGS, ...overrides };
  const port = wantedPort ?? (await freePort());
  const watched = {
    bot: () => bot as RunningBot,
    isTakingOver: () => false,
    threadsReady: overrides.threadsReady ?? (() => true),
    unexpectedErrors: () => 6,
    droppedLogLines: () => 8,
  };
  const server = await serveHttp({ host: '127.0.0.1', port }, watched, pino({ level: 'silent' }));
  onTestFinished(() => server.close().closeAllConnections());
  return (path: string, init?: RequestInit) => fetch(`http://127.0.0.1:${port}${path}`, init);
}

test.each([
  ['all works', {}, 200, { ready: true, gateway: true, database: true, threads: true }],
  [
    'the gateway is down',
    { gatewayReady: () => false },
    503,
    { ready: false, gateway: false, database: true, threads: true },
  ],
  [
    'the database fails',
    { databaseReady: () => Promise.reject(new Error('gone')) },
    503,
    { ready: false, gateway: true, database: false, threads: true },
  ],
  [
    'a thread hangs',
    { threadsReady: () => false },
    503,
    { ready: false, gateway: true, database: true, threads: false },
  ],
])('readiness tells when %s, and liveness does not care', async (_, bot, status, body) => {
  const get = await serve(bot);
  const answer = await get('/readyz?from=probe');
  expect([answer.status, await answer.json()]).toEqual([status, body]);
  expect([(await get('/deployz')).status, (await get('/healthz')).status]).toEqual([status, 200]);
});

test('a hung database is asked once, counts as down, and is asked again when it answers', async () => {
  let wake: (isUp: boolean) => void = () => {};
  const databaseReady = vi.fn(async () => true).mockReturnValueOnce(new Promise((resolve) => (wake = resolve)));
  const get = await serve({ databaseReady });
  const answers = await Promise.all([get('/readyz'), get('/readyz')]);
  expect(answers.map(({ status }) => status)).toEqual([503, 503]);
  expect(databaseReady).toHaveBeenCalledOnce();
  wake(false);
  expect((await get('/readyz')).status).toBe(200);
});

test('metrics give each reading, the same on a second scrape, and 0 for a phase that emptied', async () => {
  const readings = { ...READINGS };
  const get = await serve({ readings: () => readings });
  await get('/metrics');
  Object.assign(readings, { gamesByPhase: { day: 3 } });
  const text = await (await get('/metrics')).text();
  expect(text.match(/^locutor_.*/gm)).toEqual([
    'locutor_gateway_ready 1',
    'locutor_servers 11',
    'locutor_voice_connections 3',
    'locutor_games_finished_total 7',
    'locutor_interactions_total 500',
    'locutor_rate_limited_total 4',
    'locutor_save_failures_total 5',
    'locutor_unexpected_errors_total 6',
    'locutor_log_lines_dropped_total 8',
    'locutor_games{phase="night"} 0',
    'locutor_games{phase="day"} 3',
  ]);
  expect(text).toContain('nodejs_eventloop_lag_p99_seconds');
});

test('an unknown path, a wrong method and a failing route each get their status, and no detail', async () => {
  const get = await serve({
    readings: () => {
      throw new Error('a secret');
    },
  });
  expect((await get('/.env')).status).toBe(404);
  expect((await get('/healthz', { method: 'POST' })).status).toBe(405);
  const failed = await get('/metrics');
  expect([failed.status, await failed.json()]).toEqual([500, { error: 'See the log.' }]);
});

test('a port in use is named, with the setting to change', async () => {
  const { port } = await listening();
  await expect(serve({}, port)).rejects.toThrow(new RegExp(`Port ${port} is in use.*HTTP_PORT`));
});

test('connections that are left open cannot take all of the open files', async () => {
  const port = await freePort();
  await serve({}, port);
  const sockets = Array.from({ length: 100 }, () => connect(port, '127.0.0.1').on('error', () => {}));
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
  await expect.poll(() => sockets.filter((socket) => !socket.closed).length).toBe(32);
});
