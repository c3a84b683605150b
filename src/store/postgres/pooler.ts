import pg from 'pg';
import { Failure } from '../../lib/failure.js';
import { DEADLINE_MS } from '../deadline.js';

/** A pooler that reuses its last server gives both clients the same one. One that takes turns gives a client several. */
const TURNS = [0, 1, 1, 0, 0, 1];

/**
 * The lock on a process's servers belongs to its session, so a pooler that passes sessions round would hand the lock
 * round too. Asked before any setting is changed, since that would reach the pooler's other clients.
 */
export async function refuseTransactionPooler(url: string, name: string): Promise<void> {
  if (!(await sharesSessions(url))) return;
  throw new Failure(
    `Cannot use ${name}. It is a pooler in transaction mode, such as PgBouncer, and Locutor needs a session of its own. ` +
      "Use your host's direct or session-mode address for the database, or set pool_mode = session.",
  );
}

/** An error is left for the real connection to meet and explain. A session pooler with room for one client gives one. */
async function sharesSessions(connectionString: string): Promise<boolean> {
  const patience = { connectionTimeoutMillis: DEADLINE_MS, query_timeout: DEADLINE_MS };
  const clients = new Map<number, pg.Client>();
  const clientOfSession = new Map<number | undefined, number>();
  try {
    for (const turn of TURNS) {
      let client = clients.get(turn);
      if (!client) {
        client = new pg.Client({ connectionString, ...patience }).on('error', () => undefined);
        clients.set(turn, client);
        await client.connect();
      }
      const session = (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
      if ((clientOfSession.get(session) ?? turn) !== turn) return true;
      clientOfSession.set(session, turn);
    }
    return clientOfSession.size > clients.size;
  } catch {
    return false;
  } finally {
    await Promise.all([...clients.values()].map((client) => client.end()));
  }
}
