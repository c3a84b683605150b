import { beforeAll, expect, it } from 'vitest';
import { MAX_SAVED_DECKS } from '../../src/runner/ports/store.js';
import { rating } from '../../src/store/queries/rating.js';
import {
  emptyDatabase,
  finished,
  newGuild,
  newPerson,
  onBothDatabases,
  open,
  play,
  runningIn,
  runSql,
  saved,
} from './scene.js';

const [ana, bia, caio] = [newPerson('Ana "\'); --'), newPerson('Bia 🐺'), newPerson('Caio')] as const;
const byAna = { userId: ana.userId };
const robot = { name: 'Robô', userId: null };

it('rates a good record above one lucky game, and above sheer volume', () => {
  expect(rating(10, 20)).toBeGreaterThan(rating(1, 1));
  expect(rating(4, 5)).toBeGreaterThan(rating(250, 500));
});

onBothDatabases((provider) => {
  let url: string;
  let store: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => {
    url = await emptyDatabase(provider);
    store = await open(url);
  });

  it('lands writes to one game in the order they were asked for', async () => {
    const guild = newGuild();
    const [kept, dropped] = [saved(guild, { userIds: [ana.userId, bia.userId] }), saved(guild)];
    await Promise.all([
      ...Array.from({ length: 80 }, (_, turn) => store.saveGame({ ...(turn % 2 ? kept : dropped), state: `${turn}` })),
      store.deleteGame(dropped.id),
      store.deleteGame(kept.id),
      store.saveGame({ ...kept, state: 'not JSON 🐺' }),
    ]);
    expect(await runningIn(store, guild)).toEqual([{ ...kept, state: 'not JSON 🐺' }]);
  });

  it('gives a finished game back whole, to its own server only, under the names of that day', async () => {
    const guild = newGuild();
    const first = await play(store, guild, [{ ...ana, dealt: 'robber', role: 'werewolf', won: true }, bia, robot]);
    const second = await play(store, guild, [{ ...ana, name: 'Aninha' }, bia, caio]);
    expect(await store.finishedGame(guild, first.id)).toEqual(first);
    expect(await store.finishedGame(guild, second.id)).toEqual(second);
    expect(await store.finishedGame(newGuild(), first.id)).toBeNull();
  });

  it('counts a result once, however often it is finished', async () => {
    const guild = newGuild();
    const game = finished(guild, [{ ...ana, won: true }, bia, caio]);
    await Promise.all(['1', '2'].map((state) => store.finishGame(saved(guild, { id: game.id, state }), game)));
    expect(await store.stats(guild, ana.userId)).toMatchObject({ games: 1, wins: 1, streak: 1 });
    expect((await store.history(guild, 0, 5)).total).toBe(1);
    expect(await runningIn(store, guild)).toMatchObject([{ state: '2' }]);
  });

  it('saves neither the last state nor the result when one of them fails, and quotes neither', async () => {
    const guild = newGuild();
    const game = finished(guild, [ana, bia, { ...caio, dealt: 'tanner' }], { verdict: null as never });
    const error = await store.finishGame(saved(guild), game).catch((error) => error);
    expect(error).toMatchObject({ kind: 'unexpected' });
    expect(`${error.stack} ${store.logged.join()}`).not.toMatch(/tanner|Caio/);
    expect(await runningIn(store, guild)).toEqual([]);
  });

  it('tallies by the team at dawn and the card dealt, with streaks, in each server apart', async () => {
    const guild = newGuild();
    await play(store, guild, [{ ...ana, dealt: 'robber', role: 'werewolf', won: true }, bia, caio], {
      verdict: 'wolves',
    });
    await play(store, guild, [{ ...ana, dealt: 'tanner', won: true }, { ...bia, won: true }, caio], {
      verdict: 'tanner-and-village',
    });
    await play(store, guild, [{ ...ana, dealt: 'robber' }, bia, caio], { verdict: 'nobody' });
    await play(store, guild, [{ ...ana, dealt: 'robber', won: true }, bia, robot], { eveningId: 'later' });
    expect(await store.stats(guild, ana.userId)).toEqual({
      games: 4,
      wins: 3,
      streak: 1,
      bestStreak: 2,
      byTeam: { wolves: { games: 1, wins: 1 }, tanner: { games: 1, wins: 1 }, village: { games: 2, wins: 1 } },
      byRole: { robber: { games: 3, wins: 2 }, tanner: { games: 1, wins: 1 } },
    });
    expect(await store.eveningWins(guild, 'evening')).toEqual(
      new Map([
        [ana.userId, 2],
        [bia.userId, 1],
      ]),
    );
    expect(await store.stats(newGuild(), ana.userId)).toEqual({
      games: 0,
      wins: 0,
      streak: 0,
      bestStreak: 0,
      byTeam: {},
      byRole: {},
    });
  });

  it('ranks by rating, without the games that had computer players', async () => {
    const guild = newGuild();
    for (const won of [true, true, false, true])
      await play(store, guild, [
        { ...ana, won },
        { ...bia, won: !won },
      ]);
    await play(store, guild, [{ ...caio, won: true }]);
    await play(store, guild, [{ ...caio, won: true }, { ...newPerson('Dora'), won: true }, robot]);
    expect(await store.leaderboard(guild, 10)).toEqual([
      { ...ana, games: 4, wins: 3, rating: 7 / 14, points: 50, place: 1 },
      { ...caio, games: 1, wins: 1, rating: 5 / 11, points: 45, place: 2 },
      { ...bia, games: 4, wins: 1, rating: 5 / 14, points: 36, place: 3 },
    ]);
    expect(await store.leaderboard(guild, 1)).toHaveLength(1);
  });

  it('pages through history, newest first', async () => {
    const guild = newGuild();
    const games = [];
    for (const finishedAt of [20, 30, 10]) games.push(await play(store, guild, [ana, bia, caio], { finishedAt }));
    expect(await store.history(guild, 0, 2)).toEqual({ games: [games[1], games[0]], total: 3 });
    expect(await store.history(guild, 2, 2)).toEqual({ games: [games[2]], total: 3 });
    expect(await store.history(guild, 3, 2)).toEqual({ games: [], total: 3 });
  });

  it('changes only the settings that are named, and resets one that is undefined', async () => {
    const guild = newGuild();
    expect(await store.settings(guild)).toStrictEqual({});
    await Promise.all([
      store.changeSettings(guild, { language: 'pt-BR', roleSeconds: 15 }),
      store.changeSettings(guild, { loneWolf: false, voicePack: null, deck: 'chaos' }),
    ]);
    const expected = { language: 'pt-BR', loneWolf: false, voicePack: null, deck: 'chaos' };
    expect(await store.changeSettings(guild, { roleSeconds: undefined })).toStrictEqual(expected);
    expect(await store.settings(guild)).toStrictEqual(expected);
  });

  it('knows a deck whatever the case of its name, and replaces one even when the shelf is full', async () => {
    const guild = newGuild();
    const names = ['Confusão', 'a\0b', ...Array.from({ length: MAX_SAVED_DECKS - 1 }, (_, index) => `deck ${index}%`)];
    const save = (name: string) => store.saveDeck(guild, { name, cards: ['seer'] }, byAna);
    const answers = [];
    for (const name of names.slice(0, -2)) answers.push(await save(name));
    // Two race for the last place.
    answers.push(...(await Promise.all(names.slice(-2).map(save))));
    expect(answers).toEqual([...Array(MAX_SAVED_DECKS).fill('saved'), 'full']);
    const anew = (replacing?: string[]) =>
      store.saveDeck(guild, { name: 'CONFUSÃO', cards: ['witch'] }, { ...byAna, replacing });
    expect([await anew(), await anew(['robber']), await anew(['seer'])]).toEqual(['taken', 'taken', 'saved']);
    expect((await store.decks(guild))[1]).toEqual({ name: 'CONFUSÃO', cards: ['witch'] });
    expect(await store.deleteDeck(guild, 'confusão'.normalize('NFD'))).toBe(true);
    expect(await store.deleteDeck(guild, 'confusão')).toBe(false);
    expect(await store.decks(guild)).toHaveLength(MAX_SAVED_DECKS - 1);
  });

  it('knows who saved a deck, before and after their first game, until they are forgotten', async () => {
    const guild = newGuild();
    const saver = newPerson('Duda');
    await store.saveDeck(guild, { name: 'Ours', cards: ['seer'] }, saver);
    const owners = () => Promise.all([saver, bia].map(({ userId }) => store.isDeckOf(guild, 'ours', userId)));
    expect(await owners()).toEqual([true, false]);
    await play(store, guild, [saver, bia, caio]);
    expect(await owners()).toEqual([true, false]);
    await store.forgetUser(saver.userId);
    expect(await owners()).toEqual([false, false]);
    expect(await store.decks(guild)).toHaveLength(1);
  });

  it('lists around rows that cannot be read, and logs them', async () => {
    const guild = newGuild();
    const [good, torn, unknown] = await Promise.all([1, 2, 3].map(() => play(store, guild, [ana, bia, caio])));
    await Promise.all(['good', 'bad'].map((name) => store.saveDeck(guild, { name, cards: ['seer'] }, byAna)));
    await runSql(
      url,
      `
      UPDATE "Game" SET record = '{"version":' WHERE id = '${torn.id}';
      UPDATE "Seat" SET dealt = 'martian' WHERE "gameId" = '${unknown.id}';
      UPDATE "Deck" SET cards = '["martian"]' WHERE name = 'bad';
      UPDATE "Server" SET settings = '{"language":"xx","dayMinutes":3}' WHERE "guildId" = '${guild}';
      INSERT INTO "RunningGame" VALUES ('stray', 'no server', '', '', 0, '');`,
    );
    expect((await store.history(guild, 0, 10)).games).toEqual([null, null, good]);
    expect(await store.decks(guild)).toEqual([{ name: 'good', cards: ['seer'] }]);
    expect(await store.saveDeck(guild, { name: 'bad', cards: ['witch'] }, byAna)).toBe('taken');
    expect(await store.settings(guild)).toEqual({ dayMinutes: 3 });
    expect(await runningIn(store, guild)).toEqual([]);
    await expect.poll(() => store.logged.join()).toContain(`"id":"${torn.id}"`);
  });

  it('forgets nobody who sits at a running game', async () => {
    const [guild, dora] = [newGuild(), newPerson('Dora')];
    await play(store, guild, [dora, bia, caio]);
    await store.saveGame(saved(newGuild(), { userIds: [ana.userId, dora.userId] }));
    expect(await store.forgetUser(dora.userId)).toBe('seated');
    expect(await store.forgetUser(dora.userId.slice(1))).toBe('forgotten');
    expect((await store.stats(guild, dora.userId)).games).toBe(1);
  });

  it("forgets a user in every server, and leaves the others' statistics whole", async () => {
    const [guilds, eva] = [[newGuild(), newGuild()], newPerson('Eva')];
    for (const guild of guilds) await play(store, guild, [{ ...bia, won: true }, { ...eva, won: true }, caio]);
    const before = await store.stats(guilds[0], bia.userId);
    expect(await store.forgetUser(eva.userId)).toBe('forgotten');
    for (const guild of guilds) {
      const [game] = (await store.history(guild, 0, 1)).games;
      expect(game.record.names).toEqual([bia.name, '', 'Caio']);
      expect(game.seats[1]).toMatchObject({ userId: null, computer: false, won: true });
      expect((await store.stats(guild, eva.userId)).games).toBe(0);
      expect(await store.stats(guild, bia.userId)).toEqual(before);
      expect((await store.leaderboard(guild, 9)).map(({ userId }) => userId)).toEqual([bia.userId, caio.userId]);
      expect([...(await store.eveningWins(guild, 'evening')).keys()]).toEqual([bia.userId]);
    }
  });

  it('forgets all of one server, however many games it has, and nothing of another', async () => {
    const [gone, staying] = [newGuild(), newGuild()];
    for (const guild of [gone, staying]) {
      await play(store, guild, [ana, bia, caio]);
      await store.changeSettings(guild, { ambience: false });
      await store.saveDeck(guild, { name: 'ours', cards: ['seer'] }, byAna);
      await store.saveGame(saved(guild));
    }
    const older = Array.from({ length: 250 }, (_, index) => `('old-${index}', '${gone}', '', 1, '', '', '', '', NULL)`);
    await runSql(url, `INSERT INTO "Game" VALUES ${older.join()}`);
    await store.forgetServer(gone);
    const sizes = async (guild: string) => [
      (await store.history(guild, 0, 9)).total,
      (await store.leaderboard(guild, 9)).length,
      Object.keys(await store.settings(guild)).length,
      (await store.decks(guild)).length,
      (await runningIn(store, guild)).length,
      (await store.serverIds()).includes(guild),
    ];
    expect(await sizes(gone)).toEqual([0, 0, 0, 0, 0, false]);
    expect(await sizes(staying)).toEqual([1, 3, 1, 1, 1, true]);
    // Inserting the same ids again works only if every one of them is gone.
    await runSql(url, `INSERT INTO "Game" VALUES ${older.join()}`);
  });
});
