import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { SavedGame } from '../../src/runner/ports/store.js';
import { openStore } from '../../src/store/open.js';
import { MINUTE } from '../../src/lib/time.js';
import { DatabaseReader } from '../../tools/soak/database-reader.js';
import { checkGame } from '../../tools/soak/check-game.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { PATIENTLY, savedTable, storedFor, UNHURRIED } from './support.js';

/** One game, as release 1.0.0 saved it in each phase. Never edit it. */
const FOLDER = new URL('fixtures/', import.meta.url);
type Row = Omit<SavedGame, 'state'> & { state: { table: { phase: string } } };
const rowsOf = (file: string) => JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')) as Row[];

let discord: Discord;
let reader: DatabaseReader;
let games = 0;

beforeAll(async () => {
  discord = await startDiscord({ sandbox: UNHURRIED });
  reader = await DatabaseReader.open(discord.settings.databaseUrl);
});
afterAll(() => reader.close().then(() => discord.stop()));

/** Gives a saved game to new people in a new server. Its table message is gone, so the bot posts another. */
function transplant(row: Row, change: (saved: SavedGame) => Partial<SavedGame> = () => ({})) {
  const party = new Party(discord, row.userIds.length);
  party.channel.deny(discord.sandbox.bot, 'AttachFiles');
  const from = [row.id, row.guildId, row.channelId, ...row.userIds];
  const to = [String(++games).padStart(12, 'a'), party.guild.id, party.channel.id, ...party.users.map(({ id }) => id)];
  const text = JSON.stringify({ ...row, savedAt: discord.clock.now(), state: JSON.stringify(row.state) });
  const saved = JSON.parse(from.reduce((json, id, index) => json.replaceAll(id, to[index]!), text)) as SavedGame;
  return { party, phase: row.state.table.phase, saved: { ...saved, ...change(saved) } };
}

const restartWith = (...transplants: { saved: SavedGame }[]) =>
  discord.restart(async () => {
    const store = await openStore({ url: discord.settings.databaseUrl, shards: null, log: pino({ enabled: false }) });
    for (const { saved } of transplants) await store.saveGame(saved);
    await store.close();
  });

const letGo = (party: Party) => vi.waitUntil(async () => !(await savedTable(reader, party)), PATIENTLY);

describe('a saved game', () => {
  // tests/released plays the other phases to their ends.
  it('of release 1.0.0 tells of the restart, or shows the ending that it had reached', async () => {
    const all = rowsOf('1.0.0.json').map((row) => transplant(row));
    expect(all.map(({ phase }) => phase)).toEqual(['lobby', 'deal', 'night', 'day', 'vote', 'result', 'closed']);
    const [lobby, deal, night, day, vote, result, closed] = all.map(({ party }) => party);
    await restartWith(...all);

    await closed!.waitForTable(closed!.say.table.closed.stopped);
    for (const party of [deal!, night!, day!, vote!]) await party.waitForTable(party.say.table.resumed);
    await day!.waitForTable(/^\*\*Ana\*\*.* 👉/m);
    await lobby!.waitForTable(lobby!.say.lobby.title);

    await result!.result();
    await letGo(result!);
    const stored = await storedFor(reader, result!);
    expect(checkGame(result!.channel, result!.users, stored)).toEqual([]);
    const { seats, night: choices, votes } = stored.games[0]!.record;
    expect(seats).toEqual(['seer', 'witch', 'troublemaker', 'werewolf']);
    expect(choices).toContainEqual({ seat: 0, as: 'seer', targets: ['s3'] });
    expect(choices).toContainEqual({ seat: 2, as: 'troublemaker', targets: ['s0', 's3'] });
    expect(votes[0]).toBe(3);
  });

  it('that is abandoned or unreadable is closed with an apology, and holds up no other', async () => {
    const night = rowsOf('1.0.0.json')[2]!;
    const minutesAgo = (minutes: number) => () => ({ savedAt: discord.clock.now() - minutes * MINUTE });
    const damaged = [
      (state: string) => state.slice(0, 200),
      (state: string) => state.replace('"version":1', '"version":999'),
      (state: string) => state.replace('"players"', '"plovers"'),
      (state: string) => state.replace('"secrets"', '"sockets"'),
    ].map((damage) => transplant(night, ({ state }) => ({ state: damage(state) })));
    const [abandoned, recent] = [transplant(night, minutesAgo(10)), transplant(night, minutesAgo(9))];
    const [lobby] = rowsOf('1.0.0.json');
    const [oldLobby, recentLobby] = [transplant(lobby!, minutesAgo(31)), transplant(lobby!, minutesAgo(29))];
    await restartWith(...damaged, abandoned, recent, oldLobby, recentLobby);

    const { closed, resumed } = recent.party.say.table;
    await abandoned.party.waitForTable(closed.void);
    await oldLobby.party.waitForTable(closed.abandoned);
    await recentLobby.party.waitForTable(recent.party.say.lobby.title);
    await recent.party.waitForTable(resumed);
    for (const { party } of damaged) await party.waitForTable(closed.fault);
    for (const { party } of [abandoned, ...damaged]) await letGo(party);
    expect((await recent.party.openPanel(recent.party.host)).text).toContain(recent.party.roleName('werewolf'));
  });
});
