import { describe, expect, test, vi } from 'vitest';
import { NEW_TABLES } from '../../src/runner/game-manager.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { cards } from '../rules/scene.js';
import { person } from '../table/scene.js';
import { CHANNEL, HostScene, SERVER, voteFor } from './scene.js';

const THREE = cards('seer robber werewolf  werewolf villager troublemaker');
const NOT_SAVED = { kind: 'not-saved' };

async function vote(people: number) {
  const scene = await (await HostScene.start()).nightfall(THREE, people);
  await scene.until(({ moment }) => moment === 'count');
  return scene;
}

async function recover(scene: HostScene) {
  scene.database = 'up';
  await scene.pass(5 * SECOND);
}

describe('a write that lands, though its answer is lost', () => {
  test('of a new lobby is taken back', async () => {
    const scene = await HostScene.start();
    scene.beforeWrite = () => (scene.database = 'locked');
    scene.database = 'lost';
    expect(await scene.open()).toEqual(NOT_SAVED);
    await scene.settled();
    expect(await scene.rows()).toHaveLength(1);
    scene.beforeWrite = () => {};
    await recover(scene);
    expect([await scene.rows(), scene.shown, scene.games.gamesByPhase()]).toEqual([[], [], {}]);
  });

  test('of a new lobby gives the channel no second table after a crash', async () => {
    const scene = await HostScene.start();
    scene.beforeWrite = () => (scene.database = 'locked');
    scene.database = 'lost';
    await scene.open();
    await scene.pass(SECOND);
    scene.beforeWrite = () => {};
    scene.database = 'up';
    await scene.open();
    const { id } = scene.view;
    await scene.restart();
    expect(new Set(scene.shown.map(({ view }) => view.id))).toEqual(new Set([id]));
    expect(await scene.rows()).toMatchObject([{ id }]);
  });

  test('of a move is taken back', async () => {
    const scene = await HostScene.start();
    await scene.open();
    scene.database = 'lost';
    expect(await scene.answerTo(scene.move(1, { type: 'join', player: person(1) }))).toEqual(NOT_SAVED);
    await recover(scene);
    expect((await scene.rows())[0]!.players).toMatchObject([person(0)]);
  });

  test('of the last vote counts no result', async () => {
    const scene = await vote(3);
    await scene.until(({ moment }) => moment === 'vote');
    for (const seat of [0, 1]) await scene.move(seat, voteFor(2));
    scene.database = 'lost';
    expect(await scene.answerTo(scene.move(2, voteFor(0)))).toEqual(NOT_SAVED);
    await recover(scene);
    await scene.move(2, voteFor(1));
    await scene.settled();
    expect((await scene.store.finishedGame(SERVER, scene.view.id))!.record.votes).toEqual([2, 2, 1]);
  });
});

test('a result that was saved just before a crash is counted after it', async () => {
  const scene = await vote(3);
  await scene.until(({ moment }) => moment === 'vote');
  for (const seat of [0, 1]) await scene.move(seat, voteFor(2));
  scene.beforeWrite = () => (scene.database = 'locked');
  expect(await scene.move(2, voteFor(0))).toBeNull();
  await scene.settled();
  scene.beforeWrite = () => {};
  await scene.restart();
  await scene.pass(30 * MINUTE);
  expect(await scene.store.stats(SERVER, 'u0')).toMatchObject({ games: 1, wins: 1 });
});

test('a kick during a lock ends the game at once, and frees its players when the lock is gone', async () => {
  const scene = await HostScene.start();
  await scene.open();
  scene.database = 'locked';
  await scene.games.discardServer(SERVER);
  expect(scene.games.inChannel(SERVER, CHANNEL)).toBeUndefined();
  await recover(scene);
  expect(await scene.store.forgetUser('u0')).toBe('forgotten');
});

test('a player who is forgotten while another presses Play again gets no seat', async () => {
  const scene = await vote(3);
  await scene.toResult();
  const request = {
    guildId: SERVER,
    channelId: CHANNEL,
    gameId: scene.view.id,
    serverSettings: {},
    voiceChannelOf: () => null,
  };
  scene.shown.length = 0;
  scene.beforeWrite = vi.fn().mockImplementationOnce(() => scene.store.forgetUser('u1'));
  expect(await scene.games.playAgain({ ...request, userId: 'u0', asPlayer: () => person(0) })).toBeNull();
  await scene.settled();
  expect(scene.view.players.map(({ id }) => id)).toEqual(['u0', 'u2']);
  expect(JSON.stringify([scene.shown, await scene.rows()])).not.toMatch(/u1|P1/);
});

test('a removed player who is forgotten while the next table opens is not written back', async () => {
  const scene = await HostScene.start();
  await scene.open({ players: [0, 1].map(person) });
  await scene.move(0, { type: 'remove-player', playerId: 'u1' });
  await scene.move(0, { type: 'stop' });
  await scene.settled();
  scene.beforeWrite = vi.fn().mockImplementationOnce(() => scene.store.forgetUser('u1'));
  expect([await scene.open(), await scene.settled().then(() => scene.open())]).toEqual([{ kind: 'not-saved' }, null]);
  expect(JSON.stringify([await scene.rows(), await scene.store.lastTableIn(SERVER, CHANNEL)])).not.toMatch(/u1|P1/);
});

describe('a computer player', () => {
  test('votes though the database is locked for the first seconds of the vote', async () => {
    const scene = await vote(1);
    scene.database = 'locked';
    await scene.pass(6 * SECOND);
    expect(scene.view).toMatchObject({ waiting: [0, 1, 2] });
    await recover(scene);
    expect(scene.view).toMatchObject({ waiting: [0] });
  });

  test('thinks again after a decision that failed, but not for ever', async () => {
    const scene = await vote(2);
    const decide = vi.spyOn(scene.computers, 'vote').mockRejectedValue(new Error('No thread'));
    await scene.toResult();
    expect(decide).toHaveBeenCalledTimes(3);
  });
});

describe('opening and stopping tables over and over', () => {
  async function churn(scene: HostScene, user: number, guildId = SERVER) {
    const refusal = await scene.open({ guildId, hostId: `u${user}`, players: [person(user)] });
    await scene.games.inChannel(guildId, CHANNEL)?.play(`u${user}`, { type: 'stop', manager: false });
    return refusal?.kind;
  }

  test('is refused to one user for a minute, at no cost to the database or to other users', async () => {
    const scene = await HostScene.start();
    for (let table = 0; table < NEW_TABLES.perUser.count; table++) expect(await churn(scene, 0)).toBeUndefined();
    await scene.settled();
    const { saves } = scene;
    expect([await churn(scene, 0), scene.saves]).toEqual(['too-many-tables', saves]);
    expect(await churn(scene, 1)).toBeUndefined();
    await scene.pass(MINUTE);
    expect(await churn(scene, 0)).toBeUndefined();
  });

  test('is refused to a whole server, and to no other', async () => {
    const scene = await HostScene.start();
    for (let user = 0; user < NEW_TABLES.perServer.count; user++) expect(await churn(scene, user)).toBeUndefined();
    expect([await churn(scene, 99), await churn(scene, 99, '7')]).toEqual(['too-many-tables', undefined]);
  });
});

test('a stop does not wait for a database that never answers, and tells those whose moves were waiting', async () => {
  const scene = await HostScene.start();
  await scene.open();
  scene.saveMs = 60 * MINUTE;
  void scene.move(0, { type: 'add-computer', seen: 0 });
  await scene.settled();
  const waiting = scene.move(0, { type: 'add-computer', seen: 1 });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const suspended = vi.fn();
  void scene.games.suspend().then(suspended);
  await vi.advanceTimersByTimeAsync(2500).finally(() => vi.useRealTimers());
  expect(suspended).toHaveBeenCalled();
  expect(await waiting).toEqual(NOT_SAVED);
});
