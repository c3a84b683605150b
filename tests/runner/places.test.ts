import { describe, expect, test } from 'vitest';
import { MAX_GAMES_PER_SERVER, NEW_TABLES } from '../../src/runner/game-manager.js';
import { LONGEST_QUEUE } from '../../src/table/lobby/queue.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { HOST_IDLE_MS } from '../../src/table/time/durations.js';
import { person } from '../table/scene.js';
import { CHANNEL, HostScene, SERVER } from './scene.js';

const people = (from: number, count: number) => Array.from({ length: count }, (_, index) => person(from + index));
const START = { type: 'start', voiceChannelId: null } as const;
const REAL_CARDS = { realCards: { players: 5, nudge: true } };

describe('a place in a queue', () => {
  const waiter = person(10);
  const openAs = (scene: HostScene, seat: number, change: object = {}) =>
    scene.open({ channelId: `c${seat}`, hostId: `u${seat}`, players: [person(seat)], ...change });
  const joinNewest = (scene: HostScene) => scene.move(10, { type: 'join', player: waiter });
  const queueOf = ({ games }: HostScene) => games.inChannel(SERVER, CHANNEL)!.table.queue;
  const crowd = { players: people(100, 10), queue: people(110, LONGEST_QUEUE) };

  async function waiting() {
    const scene = await HostScene.start();
    await scene.open({ players: people(0, 10), queue: [waiter] });
    return scene;
  }

  test.for<[string, (scene: HostScene) => Promise<unknown>]>([
    ['queue-full', (scene) => openAs(scene, 100, crowd).then(() => joinNewest(scene))],
    ['not-host', (scene) => openAs(scene, 100, REAL_CARDS).then(() => joinNewest(scene))],
    [
      'too-many-games',
      async (scene) => {
        for (let open = 1; open < MAX_GAMES_PER_SERVER; open++) await openAs(scene, 100 + open);
        return openAs(scene, 10);
      },
    ],
    [
      'too-many-tables',
      async (scene) => {
        for (let opened = 1; opened < NEW_TABLES.perServer.count; opened++) {
          await openAs(scene, 100 + opened);
          await scene.move(100 + opened, { type: 'stop' });
        }
        return openAs(scene, 10);
      },
    ],
    ['not-saved', (scene) => ((scene.database = 'locked'), scene.answerTo(openAs(scene, 10)))],
  ])('is kept when another table answers %s', async ([kind, tryElsewhere]) => {
    const scene = await waiting();
    expect(await tryElsewhere(scene)).toEqual({ kind });
    expect(queueOf(scene)).toEqual([waiter]);
    await scene.settled();
  });

  test('is kept by someone who opens a table for others, and given up for a seat at it', async () => {
    const scene = await waiting();
    const { options } = scene.view;
    const table = { guildId: SERVER, channelId: 'c100', hostId: 'u100', players: [person(100)], voiceChannelId: null };
    expect(await scene.games.open({ ...table, options, deck: null, deckSource: 'default' }, waiter.id)).toBeNull();
    expect(queueOf(scene)).toEqual([waiter]);
    expect([await joinNewest(scene), queueOf(scene)]).toEqual([null, []]);
  });
});

describe('a host whose Start is refused', () => {
  test('is not idle, and that takes no save', async () => {
    const scene = await HostScene.start();
    await scene.open({ players: people(0, 2) });
    await scene.pass(HOST_IDLE_MS - SECOND);
    const { saves } = scene;
    expect(await scene.move(0, START)).toEqual({ kind: 'too-few-players' });
    await scene.settled();
    expect(scene.saves).toBe(saves);
    await scene.pass(HOST_IDLE_MS - SECOND);
    expect(await scene.move(1, { type: 'take-over' })).toEqual({ kind: 'not-host' });
    await scene.pass(SECOND);
    expect(scene.view).toMatchObject({ hostIdleAt: null });
    await scene.move(0, START);
    expect(await scene.move(1, { type: 'take-over' })).toEqual({ kind: 'not-host' });
  });

  test('has not deserted a table with real cards', async () => {
    const scene = await HostScene.start();
    await scene.open({ ...REAL_CARDS, deckSource: 'custom' });
    await scene.pass(5 * MINUTE);
    expect(await scene.move(0, START)).toMatchObject({ kind: 'bad-deck' });
    expect(await scene.move(1, { type: 'stop' })).toEqual({ kind: 'cannot-stop' });
  });
});

test('a takeover that came before the host was back stands, in the database too', async () => {
  const scene = await HostScene.start();
  await scene.open({ players: people(0, 2) });
  await scene.pass(HOST_IDLE_MS);
  scene.beforeWrite = () => scene.game.noteActivity('u0');
  expect(await scene.move(1, { type: 'take-over' })).toBeNull();
  await scene.settled();
  expect([scene.view, ...(await scene.rows())]).toMatchObject([{ hostId: 'u1' }, { hostId: 'u1' }]);
});
