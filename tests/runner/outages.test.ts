import { describe, expect, test } from 'vitest';
import { PULSE_MS } from '../../src/runner/health.js';
import { MOST_OUTAGES_IN_A_STAGE } from '../../src/table/time/outage.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { VOID_AFTER_MS, VOTE_MS } from '../../src/table/time/durations.js';
import { cards } from '../rules/scene.js';
import { ManualClock } from '../support/clock.js';
import { person } from '../table/scene.js';
import { HostScene, SERVER, voteFor } from './scene.js';

const THREE = cards('seer witch werewolf  werewolf villager troublemaker');
const [WOLVES, SEER, WITCH] = [1, 2, 3];
const NOT_SAVED = { kind: 'not-saved' };

const night = async (deck = THREE) => (await HostScene.start()).nightfall(deck, 3, { dayMinutes: 1 });
async function at(reached: (view: HostScene['view']) => boolean, deck = THREE) {
  const scene = await night(deck);
  await scene.until(reached);
  return scene;
}
const atCall = (call: number) => at(({ called }) => called === call);
const atBallot = () => at(({ moment }) => moment === 'vote');
const counted = async ({ store }: HostScene) => (await store.history(SERVER, 0, 5)).games.map((game) => game!.record);
const phasesShown = ({ shown }: HostScene) => [...new Set(shown.map(({ view }) => view.phase))];

describe.each([
  ['the database is locked', (scene: HostScene) => (scene.database = 'locked')],
  ['the gateway is closed', (scene: HostScene) => (scene.gateway = 'down')],
  ['the gateway is dead without a word', (scene: HostScene) => (scene.gateway = 'silent')],
])('while %s', (_, fail) => {
  async function outage(scene: HostScene, ms: number) {
    fail(scene);
    await scene.pass(ms);
    const { view } = scene;
    Object.assign(scene, { database: 'up', gateway: 'up' });
    await scene.pass(PULSE_MS);
    return view;
  }

  test('a call waits, and is then given again in full', async () => {
    const scene = await atCall(SEER);
    expect(await outage(scene, 5 * MINUTE)).toMatchObject({ called: SEER, waitsUntil: expect.any(Number) });
    expect(scene.view).toMatchObject({ called: SEER, hasWaited: true });
    expect(scene.view.waitsUntil).toBeUndefined();
    await scene.until(({ moment }) => !moment.includes('paused'));
    expect([scene.said.at(-1)!.lines, scene.view.endsAt - scene.clock.now()]).toEqual([['call.seer'], 12 * SECOND]);
    expect(await scene.move(0, { type: 'pick', key: '0.0', target: 2 })).toBeNull();
    await scene.until(({ called }) => called === WITCH);
    expect(scene.view.hasWaited).toBe(false);
  });

  test("a day's end waits, and the day gets its last minute back", async () => {
    const scene = await at(({ phase }) => phase === 'day');
    await outage(scene, 5 * MINUTE);
    expect(scene.view).toMatchObject({ phase: 'day', endsAt: scene.clock.now() + MINUTE });
  });

  test('a vote waits, keeps its ballots, and gets its whole time again', async () => {
    const scene = await atBallot();
    await scene.move(0, voteFor(2));
    await outage(scene, 5 * MINUTE);
    expect(scene.view).toMatchObject({ open: true, waiting: [1, 2], endsAt: scene.clock.now() + VOTE_MS });
    await scene.move(1, voteFor(2));
    await scene.until(({ phase }) => phase === 'result');
    expect(await counted(scene)).toMatchObject([{ votes: [2, 2, null] }]);
  });

  test('after ten minutes the game is void, counts for nobody and keeps its seats', async () => {
    const scene = await atBallot();
    await scene.move(0, voteFor(2));
    expect(await outage(scene, VOID_AFTER_MS + VOTE_MS)).toMatchObject({ closing: { reason: 'void' } });
    expect([await counted(scene), await scene.rows()]).toEqual([[], []]);
    expect((await scene.store.keptTable(SERVER, scene.view.eveningId))!.players).toEqual([0, 1, 2].map(person));
  });
});

describe('what was shown stands', () => {
  test('no result is shown that a restart could take back', async () => {
    const scene = await atBallot();
    scene.database = 'locked';
    const votes = Promise.all([2, 2, 0].map((target, seat) => scene.move(seat, voteFor(target))));
    expect(await scene.answerTo(votes)).toEqual([NOT_SAVED, NOT_SAVED, NOT_SAVED]);
    await scene.pass(2 * VOTE_MS);
    await scene.restart();
    expect(scene.view).toMatchObject({ open: true, waiting: [0, 1, 2] });
    expect(phasesShown(scene)).not.toContain('result');
    expect(scene.said.flatMap(({ lines }) => lines).filter((line) => line.startsWith('outcome'))).toEqual([]);
  });

  test('a Seer who chose early sees no card until the call is saved, so a crash shows her no second one', async () => {
    const scene = await atCall(WOLVES);
    await scene.move(0, { type: 'pick', key: '0.0', target: 2 });
    await scene.pass(scene.view.endsAt - scene.clock.now() - 1);
    scene.database = 'locked';
    scene.probes = 'blind';
    await scene.pass(SECOND);
    expect([scene.view.called, scene.own(0).knowledge.facts]).toEqual([SEER, []]);
    await scene.restart();
    await scene.move(0, { type: 'pick', key: '0.0', target: 1 });
    await scene.until(({ called }) => called === SEER);
    expect(scene.own(0).knowledge.facts).toMatchObject([{ deed: { card: 'witch' } }]);
  });

  test('a call that ended before the lock was noticed is given again, and chance has chosen nothing', async () => {
    const scene = await atCall(WITCH);
    await scene.pass(scene.view.endsAt - scene.clock.now() - 1);
    scene.database = 'locked';
    scene.probes = 'blind';
    const look = scene.move(1, { type: 'pick', key: '0.0', target: 'c0' });
    await scene.pass(SECOND);
    expect(scene.view.called).toBe(WITCH + 1);
    scene.probes = 'true';
    expect(await scene.answerTo(look)).toEqual(NOT_SAVED);
    scene.database = 'up';
    await scene.pass(PULSE_MS);
    expect([scene.view.called, scene.own(1).knowledge.facts]).toEqual([WITCH, []]);
  });

  test('dawn comes on time, and shows a face-up card only once that is saved', async () => {
    const scene = await at(
      ({ called }) => called === 2,
      cards('revealer villager werewolf  werewolf villager villager'),
    );
    await scene.move(0, { type: 'pick', key: '0.0', target: 1 });
    scene.saveMs = 1500;
    await scene.pass(scene.view.endsAt - scene.clock.now());
    expect(scene.view).toMatchObject({ phase: 'day', signs: { faceUp: [] } });
    await scene.pass(1500);
    expect(scene.view).toMatchObject({ signs: { faceUp: [{ seat: 1, card: 'villager' }] } });
  });

  test('a game that was shown as void, with no way to save that, is void after a restart too', async () => {
    const scene = await atCall(SEER);
    scene.database = 'locked';
    await scene.pass(PULSE_MS + VOID_AFTER_MS);
    expect(scene.view).toMatchObject({ closing: { reason: 'void' } });
    scene.shown.length = 0;
    await scene.restart();
    expect([phasesShown(scene), scene.view]).toMatchObject([['closed'], { closing: { reason: 'void' } }]);
  });

  test('a long quiet day is not mistaken for a long absence', async () => {
    const scene = await (await HostScene.start()).nightfall(THREE, 3, { dayMinutes: 20 });
    await scene.until(({ phase }) => phase === 'day');
    await scene.pass(15 * MINUTE);
    await scene.restart();
    expect(scene.view.phase).toBe('day');
  });
});

test('a lock too short to stop the game refuses no move', async () => {
  const scene = await atBallot();
  scene.database = 'locked';
  const vote = scene.move(0, voteFor(2));
  await scene.settled();
  expect(scene.view).toMatchObject({ waiting: [0, 1, 2] });
  scene.database = 'up';
  expect(await scene.answerTo(vote)).toBeNull();
  expect(scene.view).toMatchObject({ waiting: [1, 2], hasWaited: false });
});

test('a game whose own saves keep failing waits too, and ends', async () => {
  const scene = await atBallot();
  scene.database = 'locked';
  scene.probes = 'blind';
  const vote = scene.move(0, voteFor(2));
  await scene.until(({ phase }) => phase !== 'vote');
  expect([await vote, scene.view]).toMatchObject([NOT_SAVED, { closing: { reason: 'void' } }]);
});

test('a process that stood still through a vote gives it again', async () => {
  const scene = await atBallot();
  await scene.move(0, voteFor(2));
  scene.clock.advance(2 * VOTE_MS);
  await scene.pass(PULSE_MS);
  expect(scene.view).toMatchObject({ open: true, hasWaited: true });
});

test('brief outages that keep coming do not hold the deal for a player who never looks', async () => {
  const scene = await HostScene.start();
  await scene.deal(THREE, 3);
  for (let outages = 0; outages < 3; outages++) {
    await scene.pass(25 * SECOND);
    scene.database = 'locked';
    await scene.pass(3 * SECOND);
    scene.database = 'up';
  }
  expect(scene.view.phase).toBe('night');
});

test('outages that never let a vote finish make the game void', async () => {
  const scene = await atBallot();
  let outages = 0;
  for (; scene.view.phase === 'vote'; outages++) {
    scene.gateway = 'down';
    await scene.pass(PULSE_MS);
    scene.gateway = 'up';
    await scene.pass(10 * SECOND);
  }
  expect([outages, scene.view]).toMatchObject([MOST_OUTAGES_IN_A_STAGE + 1, { closing: { reason: 'void' } }]);
});

test('a night with real cards goes on through an outage, and can still be paused', async () => {
  const scene = await HostScene.start();
  await scene.open({ deck: THREE, deckSource: 'custom', realCards: { players: 3, nudge: false } });
  await scene.move(0, { type: 'start', voiceChannelId: null });
  scene.database = 'locked';
  await scene.until(({ called }) => called === WITCH);
  expect(scene.shown.filter(({ view }) => view.waitsUntil)).toEqual([]);
  expect([await scene.move(0, { type: 'pause' }), scene.view]).toMatchObject([null, { held: true }]);
});

describe('a boot with the date behind', () => {
  test.for([40 * MINUTE, 2 * 365 * 24 * 60 * MINUTE])(
    'by %i ms leaves a day the time that it had',
    async (behindMs) => {
      const scene = await (await HostScene.start()).nightfall(THREE, 3, { dayMinutes: 5 });
      await scene.until(({ phase }) => phase === 'day');
      await scene.pass(3 * MINUTE);
      const leftMs = scene.view.endsAt - scene.clock.now();
      await scene.restart(new ManualClock(scene.clock.now() - behindMs));
      expect(scene.view.endsAt - scene.clock.now()).toBeGreaterThanOrEqual(leftMs);
      expect(scene.view.endsAt - scene.clock.now()).toBeLessThanOrEqual(leftMs + MINUTE);
    },
  );

  test.for(['day', 'pause'])('gives a %s that was saved with an absurd end no more than its length', async (what) => {
    const scene = await at(({ phase }) => phase === 'day');
    if (what === 'pause') await scene.move(0, { type: 'pause' });
    const [row] = await scene.store.runningGames();
    await scene.store.saveGame({ ...row!, state: row!.state.replace(/"endsAt":\d+/, '"endsAt":9000000000000') });
    await scene.restart();
    expect(scene.view.endsAt - scene.clock.now()).toBeLessThanOrEqual(what === 'day' ? 1.5 * MINUTE : 10 * MINUTE);
  });
});
