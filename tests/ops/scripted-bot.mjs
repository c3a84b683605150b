// The real service around a bot that misbehaves as its argument says.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../dist/lib/failure.js';
import { Thread } from '../../dist/lib/thread.js';
import { openLog } from '../../dist/ops/log.js';
import { runService } from '../../dist/ops/service.js';

const never = new Promise(() => {});
const settings = {
  token: 'bot-token',
  logLevel: process.env.LOG_LEVEL ?? 'info',
  http: process.env.HTTP_PORT && { host: '127.0.0.1', port: Number(process.env.HTTP_PORT) },
};

const { log, output } = openLog(settings);

const bot = {
  inviteUrl: 'https://example.com/invite',
  failed: never,
  gatewayReady: () => true,
  databaseReady: async () => true,
  readings: () => ({}),
  async stop() {
    log.fatal('saving');
    await sleep(200);
    log.fatal('saved');
  },
};

const scripts = {
  behaves: async () => bot,
  'never starts': () => never,
  'never stops': async () => ({ ...bot, stop: () => never }),
  'crashes on start': () => Promise.reject(new Error('No route for bot-token')),
  'loses its token': async () => ({ ...bot, failed: Promise.resolve(new Failure('The token was reset.', 3)) }),
  async 'has a stuck thread'() {
    const file = fileURLToPath(new URL('../lib/counting-worker.mjs', import.meta.url));
    const thread = new Thread({
      name: 'counting',
      file,
      resourceLimits: {},
      deadlineMs: 4000,
      onEvent: () => log.info('stuck'),
    });
    thread.call((remote) => remote.readPipe(process.env.PIPE)).catch(() => undefined);
    return { ...bot, stop: () => thread.close() };
  },
  async chatters() {
    setTimeout(async () => {
      for (let line = 0; line < 3000; line++) log.info({ line }, 'x'.repeat(1000));
      await sleep(50);
      console.error('still playing');
    });
    return bot;
  },
  async throws() {
    setImmediate(() => {
      for (let count = 0; count < 50; count++) void Promise.reject({ card: 'seer' });
      setTimeout(() => log.info('still here'), 20);
      throw Object.assign(new Error('A bug.'), { requestBody: 'seer' });
    });
    return bot;
  },
};

// Stands for the sockets and timers of a real bot, which would keep the process alive.
setInterval(() => {}, 1000);
await runService({ settings, log, output, start: scripts[process.argv[2]] });
