import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { pino } from 'pino';
import { afterAll, describe } from 'vitest';
import type { FinishedGame, SavedGame } from '../../src/runner/ports/store.js';
import { ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import { ALL_SERVERS, type Shards } from '../../src/lib/shards.js';
import type { Provider } from '../../src/store/location.js';
import { openStore, type Store, type StoreOptions } from '../../src/store/open.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { freshPostgres, POSTGRES_URL, runOnPostgres } from '../support/postgres.js';

const stops: (() => unknown)[] = [];
const removals: (() => unknown)[] = [];
afterAll(async () => {
  await Promise.all(stops.map(async (stop) => stop()));
  await Promise.all(removals.map(async (remove) => remove()));
});

/** CI runs `npm test` as a newcomer would, with no server, and the full tests with one. */
const NEEDS_POSTGRES = process.env.CI === 'true' && process.env.npm_lifecycle_event === 'test:full';
export const NO_POSTGRES = !POSTGRES_URL && !NEEDS_POSTGRES;

export function onBothDatabases(suite: (provider: Provider) => void) {
  describe('on SQLite', () => suite('sqlite'));
  describe.skipIf(NO_POSTGRES)('on PostgreSQL (needs TEST_POSTGRES_URL)', () => suite('postgresql'));
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'locutor-store-'));
  removals.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export async function emptyDatabase(provider: Provider) {
  if (provider === 'sqlite') return `file:${join(scratchFolder(), 'new folder', 'locutor.db')}`;
  const database = await freshPostgres();
  removals.push(() => database.drop());
  return database.url;
}

export const pathOf = (url: string) => url.slice('file:'.length);

/** Behind the store's back. */
export async function runSql(url: string, sql: string) {
  if (!url.startsWith('file:')) return runOnPostgres(url, sql);
  const database = new Database(pathOf(url), { timeout: 5000 });
  database.exec(sql);
  database.close();
}

export async function open(url: string, options: Partial<StoreOptions> = {}) {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(line) });
  const store = await openStore({ url, shards: ALL_SERVERS, log, ...options });
  stops.push(() => store.close());
  return Object.assign(store, { logged });
}

/** A store in a process of its own, which can be killed. It takes one call at a time. */
export async function openElsewhere(url: string, shards: Shards = ALL_SERVERS) {
  const child = fork(new URL('store-process.mjs', import.meta.url), [JSON.stringify({ url, shards })], {
    execArgv: [],
  });
  const exited = once(child, 'exit');
  const kill = () => {
    child.kill('SIGKILL');
    return exited;
  };
  stops.push(kill);
  const answer = async () => {
    const [reply] = await Promise.race([once(child, 'message'), exited.then(() => [{ error: { message: 'died' } }])]);
    if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
  };
  await answer();
  return { pid: child.pid, kill, saveGame: (game: SavedGame) => (child.send(game), answer()) };
}

let serial = 0;
/** A new server whose shard is `shard` modulo any count that divides 12. */
export const newGuild = (shard = 0) => String(BigInt(1e10 * 12 + 12 * ++serial + shard) << 22n);
export const newPerson = (name: string) => ({ name, userId: `77${String(++serial).padStart(7, '0')}123456789` });
export type Person = ReturnType<typeof newPerson>;

export function saved(guildId: string, change: Partial<SavedGame> = {}): SavedGame {
  return {
    id: `game-${++serial}`,
    guildId,
    channelId: '5',
    userIds: [],
    savedAt: 1_790_000_000_000,
    state: '{}',
    ...change,
  };
}

export interface Sitter {
  readonly name: string;
  readonly userId: string | null;
  readonly dealt?: RoleId;
  readonly role?: RoleId;
  readonly won?: boolean;
}

export function finished(guildId: string, table: Sitter[], change: Partial<FinishedGame> = {}): FinishedGame {
  const seats = table.map(({ userId, dealt = 'villager', role = dealt, won = false }) => {
    return { userId, computer: userId === null, dealt, role, team: ROLES[role].team, won };
  });
  return {
    id: `game-${++serial}`,
    guildId,
    eveningId: 'evening',
    finishedAt: 1_790_000_000_000 + serial,
    verdict: 'village',
    dead: [0],
    seats,
    record: {
      version: 1,
      names: table.map(({ name }) => name),
      seats: seats.map(({ dealt }) => dealt),
      center: ['seer', 'robber', 'werewolf'],
      night: [{ seat: 0, as: 'seer', targets: ['c0', 'c1'] }],
      votes: table.map((_, seat) => (seat === 0 ? null : 0)),
    },
    options: DEFAULT_OPTIONS,
    deckSource: 'classic',
    ...change,
  };
}

/** Finishes a game and clears its table, as the host does. */
export async function play(store: Store, guildId: string, table: Sitter[], change: Partial<FinishedGame> = {}) {
  const game = finished(guildId, table, change);
  const userIds = table.flatMap(({ userId }) => userId ?? []);
  await store.finishGame(saved(guildId, { id: game.id, userIds, state: JSON.stringify(table) }), game);
  await store.deleteGame(game.id);
  return game;
}

export async function runningIn(store: Store, guildId: string) {
  return (await store.runningGames()).filter((game) => game.guildId === guildId);
}
