import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { vi, type TestContext } from 'vitest';
import { BotProcess } from '../../src/cli/demo/bot-process.js';
import { defaultPreset, fixedDeck } from '../../src/rules/deck/presets.js';
import { Sandbox } from '../../src/sandbox/index.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { Table } from '../../src/table/state.js';
import type { DatabaseReader } from '../../tools/soak/database-reader.js';
import { planGame } from '../../tools/soak/plan.js';
import type { Discord } from '../support/discord.js';
import { Party, type PartyOptions } from '../support/party.js';

export const LONG = { timeout: 600_000 };
export const PATIENTLY = { timeout: 60_000, interval: 100 };

/** For scenes that click only once, which a busy machine must not fail. */
export const UNHURRIED = { answerDeadlineMs: 60_000 };

/** Takes the write lock as another program would, and gives the way to let go of it. */
export async function lockSqlite(url: string) {
  const database = new Database(url.slice('file:'.length), { timeout: 5000 });
  database.exec('BEGIN IMMEDIATE');
  return async () => (database.exec('ROLLBACK'), database.close());
}

export const usualDeck = (heads: number) => [...fixedDeck(defaultPreset(heads), heads)!];

/** A sandbox and a database, for bots in processes of their own. All of it ends with the test. */
export async function realProcesses({ onTestFinished }: TestContext, databaseUrl?: string) {
  const sandbox = await Sandbox.start({ identifyWindowMs: 0, waitMs: 60_000, answerDeadlineMs: 10_000 });
  const directory = mkdtempSync(join(tmpdir(), 'locutor-test-'));
  const url = databaseUrl ?? `file:${join(directory, 'locutor.db')}`;
  const bots: BotProcess[] = [];
  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.stop('SIGKILL')));
    await sandbox.stop();
    rmSync(directory, { recursive: true, force: true });
  });
  const launch = (env: Record<string, string> = {}) => {
    bots.push(new BotProcess(sandbox, { directory, env: { DATABASE_URL: url, ...env } }));
    return bots.at(-1)!;
  };
  // Nobody can stack the deck of another process.
  const unrigged = { sandbox, realTime: true, deal: (_: unknown, pressStart: () => unknown) => pressStart() };
  return {
    sandbox,
    url,
    launch,
    start: async (env?: Record<string, string>) => {
      const bot = launch(env);
      await bot.ready;
      return bot;
    },
    party: (heads: number, options?: PartyOptions) => new Party(unrigged as unknown as Discord, heads, options),
  };
}

export const startsWaiting = (bot: BotProcess) =>
  vi.waitUntil(() => bot.output.some((line) => /Another Locutor.*takes over when it stops/.test(line)), PATIENTLY);

/** Small games in text, with nobody absent, so that they are over soon. */
export function quickPlans(count: number, seed: number) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const plan = planGame(random, 3);
    return { ...plan, narrated: false, pictures: false, people: plan.people.filter(({ habits }) => habits) };
  }).map((plan) => ({ ...plan, computers: 3 - plan.people.length }));
}

export async function savedTable(reader: DatabaseReader, { guild }: Pick<Party, 'guild'>) {
  const [row] = await reader.running(guild.id);
  return row && (JSON.parse(row.state).table as Table);
}

export const storedFor = (
  reader: DatabaseReader,
  { guild, users }: { guild: { id: string }; users: readonly { id: string }[] },
) =>
  reader.finished(
    guild.id,
    users.map(({ id }) => id),
  );
