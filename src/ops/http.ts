import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { within } from '../lib/deadline.js';
import { Failure } from '../lib/failure.js';
import type { Watched } from './running-bot.js';
import { createMetrics } from './metrics.js';
import { EXIT_BAD_SETTINGS, type HttpAddress } from './settings.js';

const DATABASE_PATIENCE_MS = 2000;
/** A process that was told to stop is gone by then. */
const EXIT_MS = 5000;
const RETRY_MS = 250;
/** Enough for probes, and too few to use up the open files that games need. */
const MAX_CONNECTIONS = 32;

export class PortInUse extends Failure {}

interface Answer {
  readonly status: number;
  readonly body: string;
  readonly headers: Readonly<Record<string, string>>;
}

function json(status: number, body: object, headers: Answer['headers'] = {}): Answer {
  return { status, body: `${JSON.stringify(body)}\n`, headers: { 'content-type': 'application/json', ...headers } };
}

function createRoutes(watched: Watched): Map<string, () => Promise<Answer>> {
  const metrics = createMetrics(watched);
  // Probes share one query, so that neither a flood of them nor a hung database piles queries up.
  let ping: Promise<boolean> | undefined;

  async function readiness(): Promise<Answer> {
    const bot = watched.bot();
    ping ??= bot
      ?.databaseReady()
      .catch(() => false)
      .finally(() => (ping = undefined));
    const database = ping !== undefined && (await within(DATABASE_PATIENCE_MS, ping)) === true;
    const gateway = bot?.gatewayReady() ?? false;
    const threads = watched.threadsReady();
    const ready = gateway && database && threads;
    return json(ready ? 200 : 503, { ready, gateway, database, threads });
  }

  /** A host stops the old process once the new one is healthy, and the new one cannot be ready before that. */
  async function fitToDeploy(): Promise<Answer> {
    return watched.isTakingOver() ? json(200, { takingOver: true }) : readiness();
  }

  async function scrape(): Promise<Answer> {
    return { status: 200, body: await metrics.metrics(), headers: { 'content-type': metrics.contentType } };
  }

  return new Map([
    ['/healthz', () => Promise.resolve(json(200, { alive: true }))],
    ['/readyz', readiness],
    ['/deployz', fitToDeploy],
    ['/metrics', scrape],
  ]);
}

function cannotListen({ host, port }: HttpAddress, { code }: NodeJS.ErrnoException): Failure {
  // Not EXIT_BAD_SETTINGS: the port may come free, so a service manager should try again.
  if (code === 'EADDRINUSE') {
    return new PortInUse(`Port ${port} is in use. Stop the program that holds it, or choose another HTTP_PORT.`);
  }
  const problem =
    code === 'EACCES'
      ? `This user may not open port ${port}. Choose an HTTP_PORT above 1023.`
      : `Cannot listen on ${host} (${code}). Set HTTP_HOST to an address of this machine, such as 127.0.0.1.`;
  return new Failure(problem, EXIT_BAD_SETTINGS);
}

export async function serveHttp(address: HttpAddress, watched: Watched, log: Logger): Promise<Server> {
  const routes = createRoutes(watched);

  async function answer({ method, url = '' }: IncomingMessage): Promise<Answer> {
    const route = routes.get(url.replace(/\?.*/s, ''));
    if (!route) return json(404, { routes: [...routes.keys()] });
    if (method !== 'GET' && method !== 'HEAD') return json(405, { error: 'Use GET.' }, { allow: 'GET, HEAD' });
    try {
      return await route();
    } catch (err) {
      log.error({ err }, 'An HTTP route failed.');
      return json(500, { error: 'See the log.' });
    }
  }

  const server = createServer((request, response) => {
    void answer(request).then(({ status, headers, body }) => {
      response.writeHead(status, { ...headers, 'cache-control': 'no-store' }).end(body);
    });
  });
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    throw cannotListen(address, error as NodeJS.ErrnoException);
  }
  log.info(address, `Serving ${[...routes.keys()].join(', ')}.`);
  return server;
}

/** The process that is being replaced may hold the port. If it is taken, `takenOver` waits for that one to exit. */
export async function serveHttpWhenFree(
  ...args: Parameters<typeof serveHttp>
): Promise<{ takenOver: () => Promise<void> }> {
  async function serveWithin(patienceMs: number): Promise<PortInUse | undefined> {
    for (let waited = 0; ; waited += RETRY_MS) {
      try {
        await serveHttp(...args);
        return undefined;
      } catch (error) {
        if (!(error instanceof PortInUse)) throw error;
        if (waited >= patienceMs) return error;
      }
      await sleep(RETRY_MS);
    }
  }
  const wasTaken = await serveWithin(0);
  return {
    async takenOver() {
      const stillTaken = wasTaken && (await serveWithin(EXIT_MS));
      if (stillTaken) throw stillTaken;
    },
  };
}
