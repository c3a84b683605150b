// Times the store's calls with 100,000 games in one server: on SQLite, and on PostgreSQL if TEST_POSTGRES_URL is set.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import type { FinishedGame, Period, SavedGame } from '../src/runner/ports/store.js';
import { ROLE_IDS, ROLES } from '../src/rules/roles/registry.js';
import { shuffled } from '../src/rules/random.js';
import { seededRandom } from '../src/lib/seeded-random.js';
import { ALL_SERVERS } from '../src/lib/shards.js';
import { connect } from '../src/store/connection.js';
import { locate } from '../src/store/location.js';
import { openStore, type Store } from '../src/store/open.js';
import { DEFAULT_OPTIONS } from '../src/table/options.js';
import { freshPostgres, POSTGRES_URL, runOnPostgres } from '../tests/support/postgres.js';

const HOUR_MS = 3_600_000;
const GUILD = '81384788765712384';
const PLAYED = 1000;
const COPIES = 100;
/** So the last 12 hours have 2,000 games, which is what a server's 25 tables can play. */
const COPIES_APART_MS = 7 * HOUR_MS;
const PEOPLE = 200;
const SEATS = 8;
const TABLES = 200;
const GOAL_MS = 100;
const random = seededRandom(1);
const user = (index: number): string => String(300_000_000_000_000_000n + BigInt(index));
const people = Array.from({ length: PEOPLE - 1 }, (_, index) => user(index + 1));

function running(id: string): SavedGame {
  const state = JSON.stringify({ padding: randomUUID().repeat(85) });
  return { id, guildId: GUILD, channelId: '1', userIds: [], savedAt: Date.now(), state };
}

/** User 0 sits at every game, which is the worst case for `stats`. */
function finished(index: number): FinishedGame {
  const userIds = [user(0), ...shuffled(people, random)];
  const cards = shuffled(ROLE_IDS, random);
  const dealt = cards.slice(0, SEATS);
  const seats = dealt.map((role, seat) => {
    const { team } = ROLES[role];
    return { userId: userIds[seat] ?? null, computer: false, dealt: role, role, team, won: random(2) === 0 };
  });
  return {
    id: randomUUID(),
    guildId: GUILD,
    eveningId: `evening-${Math.floor(index / 10)}`,
    finishedAt: Date.now(),
    verdict: 'village',
    dead: [],
    seats,
    options: DEFAULT_OPTIONS,
    deckSource: 'custom',
    record: {
      version: 1,
      names: seats.map(({ userId }) => `Player ${userId}`),
      seats: dealt,
      center: cards.slice(-3),
      night: dealt.map((as, seat) => ({ seat, as, targets: ['c0'] })),
      votes: dealt.map(() => random(SEATS)),
    },
  };
}

/** Finishing 100,000 games one by one takes minutes, so the rows of the first thousand, and their players, are copied. */
async function multiply(url: string): Promise<void> {
  const copies = `(VALUES ${Array.from({ length: COPIES - 1 }, (_, index) => `(${index + 1})`).join()}) AS copy`;
  const connection = await connect(locate(url));
  await connection.withDriver('long', (driver) =>
    driver.runScript(`
      INSERT INTO "Game" SELECT id || column1, "guildId", "eveningId" || '-' || column1, "finishedAt" - column1 * CAST(${COPIES_APART_MS} AS BIGINT),
        verdict, "deckSource", record, options, dead FROM "Game", ${copies};
      INSERT INTO "Seat" SELECT "gameId" || column1, seat, "playerId", "nameIndex", computer, dealt, role, team, won
        FROM "Seat", ${copies};
      INSERT INTO "Player" SELECT id || column1, "guildId", streak, "bestStreak", "ratedGames",
        "ratedWins", rating FROM "Player", ${copies};
      INSERT INTO "Identity" ("playerId", "guildId", "idEnding", "userId", names)
        SELECT "playerId" || column1, "guildId", "idEnding", column1 || "userId", names FROM "Identity", ${copies};
      INSERT INTO "MonthTally" SELECT "guildId", month, "playerId" || column1, games, wins FROM "MonthTally", ${copies};
      UPDATE "Tally" SET games = games * ${COPIES}, wins = wins * ${COPIES};
      UPDATE "Server" SET games = games * ${COPIES};`),
  );
  await connection.close();
  // Autovacuum would have done this many times over while the games were played.
  if (locate(url).provider === 'postgresql') await runOnPostgres(url, 'VACUUM ANALYZE');
}

interface Timing {
  readonly medianMs: number;
  readonly worstMs: number;
  readonly cpuMs: number;
}

async function time(runs: number, call: (run: number) => Promise<unknown>): Promise<Timing> {
  const rounded = (ms = NaN): number => Math.round(ms * 100) / 100;
  const times: number[] = [];
  const cpuBefore = process.cpuUsage();
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await call(run);
    times.push(performance.now() - start);
  }
  const cpu = process.cpuUsage(cpuBefore);
  times.sort((a, b) => a - b);
  const cpuMs = rounded((cpu.user + cpu.system) / 1000 / runs);
  return { medianMs: rounded(times[runs >> 1]), worstMs: rounded(times.at(-1)), cpuMs };
}

async function measure(store: Store, url: string): Promise<void> {
  const finishGame = await time(PLAYED, (run) => store.finishGame(running('last'), finished(run)));
  await multiply(url);
  const { total } = await store.history(GUILD, 0, 1);
  const tonight = { since: Date.now() - 12 * HOUR_MS };
  const month = { monthOf: Date.now() };
  const board = (period: Period): Promise<Timing> => time(100, () => store.leaderboard(GUILD, 10, period, user(0)));
  const listings = {
    stats: await time(100, () => store.stats(GUILD, user(0))),
    'leaderboard, all time': await board('all'),
    'leaderboard, this month': await board(month),
    'leaderboard, tonight': await board(tonight),
    'history, first page': await time(100, () => store.history(GUILD, 0, 10)),
    'history, last page': await time(100, () => store.history(GUILD, total - 10, 10)),
  };
  const tables = Array.from({ length: TABLES }, (_, index) => `table-${index}`);
  const others = {
    'leaderboard, 10,000 for a file': await time(10, () => store.leaderboard(GUILD, 10_000, month)),
    eveningWins: await time(100, () => store.eveningWins(GUILD, 'evening-3')),
    'finishGame, first 1,000': finishGame,
    saveGame: await time(5000, (run) => store.saveGame(running(`table-${run % TABLES}`))),
    [`saveGame, ${TABLES} at once`]: await time(25, () => Promise.all(tables.map((id) => store.saveGame(running(id))))),
    forgetUser: await time(3, (run) => store.forgetUser(user(run + 1))),
  };
  console.log(`${locate(url).provider}: ${total} games and ${PEOPLE * COPIES} players in one server`);
  console.table({ ...listings, ...others });
  if (Object.values(listings).some(({ medianMs }) => medianMs >= GOAL_MS)) {
    console.error(`A listing took ${GOAL_MS} ms or more.`);
    process.exitCode = 1;
  }
}

async function bench(url: string, cleanUp: () => unknown): Promise<void> {
  try {
    const store = await openStore({ url, shards: ALL_SERVERS, log: pino({ level: 'silent' }) });
    await measure(store, url).finally(() => store.close());
  } finally {
    await cleanUp();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'locutor-bench-'));
await bench(`file:${join(folder, 'bench.db')}`, () => rmSync(folder, { recursive: true, force: true }));
if (POSTGRES_URL) {
  const database = await freshPostgres();
  await bench(database.url, () => database.drop());
} else console.log('Set TEST_POSTGRES_URL to measure PostgreSQL too.');
