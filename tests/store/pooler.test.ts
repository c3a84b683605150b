import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { freePort } from '../ops/free-port.js';
import { discord, folderWith, locutor } from '../ops/support.js';
import { runOnPostgres } from '../support/postgres.js';
import { emptyDatabase, newGuild, NO_POSTGRES, open, saved } from './scene.js';

const PATH = `${process.env.PATH}:/usr/sbin`;
const NO_PGBOUNCER = !process.env.CI && spawnSync('pgbouncer', ['--version'], { env: { PATH } }).status !== 0;
const REFUSAL = /pooler in transaction mode, such as PgBouncer.*direct or session-mode address/;

/** The address of a new database behind a real PgBouncer, which has that many sessions open to it. */
async function pooled(settings: string, sessions: number) {
  const url = new URL(await emptyDatabase('postgresql'));
  const [folder, port] = [folderWith(), await freePort()];
  chmodSync(folder, 0o755);
  const ini = `[databases]\n* = host=${url.hostname} port=${url.port} user=${url.username}\n[pgbouncer]
listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\n${settings}\n`;
  writeFileSync(join(folder, 'pgbouncer.ini'), ini);
  const notRoot = process.getuid?.() === 0 ? ['--user=postgres'] : [];
  const pooler = spawn('pgbouncer', [...notRoot, join(folder, 'pgbouncer.ini')], { env: { PATH }, stdio: 'ignore' });
  onTestFinished(async () => {
    if (pooler.kill('SIGKILL')) await once(pooler, 'exit');
  });
  url.port = String(port);
  await vi.waitFor(() => runOnPostgres(url.href, 'SELECT 1'), { timeout: 30_000 });
  const clients = Array.from({ length: sessions }, () => new pg.Client(url.href));
  await Promise.all(clients.map((client) => client.connect().then(() => client.query('SELECT pg_sleep(0.3)'))));
  await Promise.all(clients.map((client) => client.end()));
  return url.href;
}

describe.skipIf(NO_POSTGRES || NO_PGBOUNCER)('behind PgBouncer (needs it, and TEST_POSTGRES_URL)', () => {
  it.each([
    ['pool_mode = transaction', 1],
    ['pool_mode = transaction', 4],
    ['pool_mode = transaction\nserver_round_robin = 1', 2],
    ['pool_mode = transaction\nserver_round_robin = 1', 7],
    ['pool_mode = statement', 1],
  ])('%j with %i sessions is refused by name, and its sessions are left as they were', async (settings, sessions) => {
    const url = await pooled(settings, sessions);
    await expect(open(url)).rejects.toThrow(REFUSAL);
    expect((await runOnPostgres(url, 'SHOW statement_timeout')).rows).toEqual([{ statement_timeout: '0' }]);
  });

  it('the bot and the doctor both say so, and the bot does not log in', async () => {
    const { sandbox } = await discord();
    const DATABASE_URL = await pooled('pool_mode = transaction', 1);
    const settings = { DATABASE_URL, DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl };
    const [start, doctor] = await Promise.all([
      locutor(['start'], settings).ended,
      locutor(['doctor'], settings).ended,
    ]);
    expect([start.status, doctor.status, sandbox.counters.gateway.identifies]).toEqual([1, 1, 0]);
    for (const said of [start.stderr, doctor.stdout]) expect(said).toMatch(REFUSAL);
  });

  it.each([20, 1])('session mode with room for %i works, and hands over', async (room) => {
    const url = await pooled(`pool_mode = session\ndefault_pool_size = ${room}`, 1);
    const [first, game] = [await open(url), saved(newGuild())];
    await first.saveGame(game);
    if (room > 1) await expect(open(url, { handover: { patienceMs: 0 } })).rejects.toThrow('Another Locutor');
    await first.close();
    expect(await (await open(url)).runningGames()).toEqual([game]);
  });
});
