import pg from 'pg';
import { describe, it, vi } from 'vitest';
import { PULSE_MS } from '../../src/runner/health.js';
import { MINUTE } from '../../src/lib/time.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { checkGame } from '../../tools/soak/check-game.js';
import { startDiscord } from '../support/discord.js';
import { Party, WAITING } from '../support/party.js';
import { freshPostgres, POSTGRES_URL, runOnPostgres } from '../support/postgres.js';
import { lockSqlite, LONG, PATIENTLY, savedTable, storedFor, UNHURRIED } from './support.js';

type Hinder = (url: string) => Promise<() => Promise<unknown>>;

const lockPostgres: Hinder = async (url) => {
  const client = new pg.Client(url);
  await client.connect();
  await client.query('BEGIN; LOCK "RunningGame" IN EXCLUSIVE MODE');
  return () => client.end();
};

const atEachSave =
  (statement: string): Hinder =>
  async (url) => {
    const define = (body: string) =>
      `CREATE OR REPLACE FUNCTION hinder() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; RETURN NEW; END $$;`;
    const attach = 'CREATE TRIGGER hinder BEFORE INSERT ON "RunningGame" FOR EACH ROW EXECUTE FUNCTION hinder()';
    await runOnPostgres(url, define(statement) + attach);
    return () => runOnPostgres(url, define('NULL'));
  };

describe.concurrent('a database that fails under a game', LONG, () => {
  it.for([
    ['SQLite', 'locked', lockSqlite],
    ['PostgreSQL', 'locked', lockPostgres],
    ['PostgreSQL', 'too slow', atEachSave('PERFORM pg_sleep(30)')],
    ['PostgreSQL', 'full', atEachSave('RAISE disk_full')],
    ['PostgreSQL', 'read-only', atEachSave('RAISE read_only_sql_transaction')],
  ] as const)('%s, %s: nothing unsaved is confirmed, and the game waits and then counts once', async (row, context) => {
    const [provider, cause, hinder] = row;
    const { expect, onTestFinished } = context;
    context.skip(provider === 'PostgreSQL' && !POSTGRES_URL, 'needs TEST_POSTGRES_URL');
    const postgres = provider === 'PostgreSQL' ? await freshPostgres() : undefined;
    onTestFinished(() => postgres?.drop());
    const discord = await startDiscord({ sandbox: UNHURRIED, settings: postgres && { databaseUrl: postgres.url } });
    const { databaseUrl } = discord.settings;
    const reader = await DatabaseReader.open(databaseUrl);
    onTestFinished(() => reader.close().then(() => discord.stop()));
    const party = new Party(discord, 3);
    party.channel.deny(discord.sandbox.bot, 'AttachFiles');
    await party.nightfall(['robber', 'werewolf', 'villager', 'werewolf', 'villager', 'villager'], { minutes: 1 });
    const { host: robber, say } = party;
    await party.choose(robber, 'Bia');
    await party.settled();

    const recover = await hinder(databaseUrl);
    const panel = party.panel(robber);
    discord.sandbox.settings.answerDeadlineMs = 3000;
    const clicks = Array.from({ length: 8 }, () => robber.click(panel, 'Caio'));
    await Promise.all(clicks.map((click) => click.acknowledged()));
    discord.clock.advance(PULSE_MS);
    for (const click of clicks) expect((await click.reply()).text).toContain(say.refusals.plain['not-saved']);
    expect(panel.text).not.toContain('**Caio**');
    expect(discord.logged.join()).toContain(`The database is ${cause}`);
    // One wait for the database serves a whole crowd of clicks.
    if (cause === 'locked') expect(discord.bot.readings().saveFailures).toBeLessThan(clicks.length);

    await party.waitForTable(WAITING);
    discord.clock.advance(9 * MINUTE);
    await recover();
    await party.untilBack('night');
    await party.dawn();
    await party.callVote();
    await party.vote([1, 0, 0]);
    await vi.waitUntil(async () => !(await savedTable(reader, party)), PATIENTLY);
    const stored = await storedFor(reader, party);
    expect(stored.games[0]?.record.night).toEqual([{ seat: 0, as: 'robber', targets: ['s1'] }]);
    expect(checkGame(party.channel, party.users, stored)).toEqual([]);
  });

  it('redraws a menu whose pick was not saved, so that the same pick can be made again', async (context) => {
    const discord = await startDiscord({ sandbox: UNHURRIED });
    context.onTestFinished(() => discord.stop());
    const party = new Party(discord, 3);
    await party.nightfall(['robber', 'werewolf', 'villager', 'werewolf', 'seer', 'troublemaker']);
    await party.dawn();
    const panel = await party.waitForPanel(party.host, party.say.table.day.title);
    const before = panel.current;

    const recover = await lockSqlite(discord.settings.databaseUrl);
    const pick = party.pick(party.host, panel, 'suspect', 's1');
    await pick.acknowledged();
    discord.clock.advance(PULSE_MS);
    await pick.reply();
    await party.host.waitFor(() => panel.current !== before, { what: 'the menu to be redrawn' });
    await recover();
    await party.untilBack('day');
    await party.host.waitFor(() => !panel.text.includes('⚠️'));
    context.expect(String(panel)).toBe(String(before));
  });
});
