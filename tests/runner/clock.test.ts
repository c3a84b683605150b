import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../src/runner/ports/clock.js';
import type { NightTable } from '../../src/table/state.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { cards } from '../rules/scene.js';
import { ManualClock } from '../support/clock.js';
import { HostScene, SERVER, voteFor } from './scene.js';

const FIVE = cards('seer robber werewolf villager troublemaker  werewolf villager drunk');
const SEERS_CALL = ({ called }: { called: number }) => called === 2;
const night = async () => (await HostScene.start()).nightfall(FIVE, 5, { roleSeconds: 5 });
const look = (scene: HostScene) => scene.move(0, { type: 'pick', key: '0.0', target: 2 });

describe('a database that takes a second and a half to save', () => {
  test('lengthens no call, and refuses no click, though everyone keeps clicking', async () => {
    const scene = await night();
    scene.saveMs = 1500;
    const answers = [];
    for (let round = 0; scene.view.called < 4; round++) {
      for (const seat of [0, 1, 2, 3, 4]) answers.push(scene.move(seat, { type: 'knock' }));
      answers.push(scene.move(4, { type: 'choose', key: '0.0', answer: [round % 3, 3] }));
      await scene.pass(scene.view.called < 3 ? 500 : 3500);
    }
    const starts = scene.said.map(({ at }) => at).slice(1);
    // Two seconds to read the call, and five to answer it.
    expect(starts.slice(1).map((at, call) => at - starts[call]!)).toEqual([7000, 7000, 7000]);
    await scene.pass(3000);
    expect((await Promise.all(answers)).filter((refusal) => refusal && refusal.kind !== 'stands')).toEqual([]);
  });

  test('shows a player nothing before the choice is saved', async () => {
    const scene = await night();
    await scene.until(SEERS_CALL);
    scene.saveMs = 1500;
    const answer = look(scene);
    await scene.pass(1499);
    expect(scene.own(0).knowledge.facts).toEqual([]);
    await scene.pass(1);
    expect(await answer).toBeNull();
    await scene.restart();
    expect(scene.own(0).knowledge.facts).toMatchObject([{ deed: { card: 'werewolf' } }]);
  });

  test('takes a choice of the last second, and still ends the call on time', async () => {
    const scene = await night();
    await scene.until(SEERS_CALL);
    await scene.pass(6000);
    scene.saveMs = 1500;
    const answer = look(scene);
    await scene.pass(1000);
    expect(scene.view.called).toBe(3);
    await scene.pass(2000);
    expect(await answer).toBeNull();
    expect(((await scene.rows())[0] as NightTable).secrets.answers[0]).toMatchObject([{ answer: [2], lapsed: false }]);
  });

  test('counts a vote of the last second', async () => {
    const scene = await night();
    await scene.until(({ moment }) => moment === 'vote');
    const { id } = scene.view;
    for (const seat of [0, 1, 2, 3]) await scene.move(seat, voteFor(4));
    await scene.pass(29 * SECOND);
    scene.saveMs = 1500;
    const answer = scene.move(4, voteFor(0));
    await scene.pass(10 * SECOND);
    expect(await answer).toBeNull();
    expect((await scene.store.finishedGame(SERVER, id))!.record.votes).toEqual([4, 4, 4, 4, 0]);
  });
});

test('the cards dealt are the cards that were saved, whatever happens during the save', async () => {
  const scene = await HostScene.start();
  await scene.open();
  for (const seen of [0, 1, 2, 3]) await scene.move(0, { type: 'add-computer', seen });
  scene.saveMs = 1500;
  void scene.move(0, { type: 'start', voiceChannelId: null });
  await scene.pass(1000);
  const [saved] = (await scene.rows()) as NightTable[];
  void scene.game.report({ type: 'posted', phase: 'lobby', messageId: '9' });
  await scene.pass(500);
  expect(scene.game.table).toMatchObject({ secrets: saved!.secrets, posted: { messageId: '9' } });
});

test('a knock is not saved, and needs no database', async () => {
  const scene = await night();
  const { saves } = scene;
  scene.database = 'locked';
  expect(await scene.move(3, { type: 'knock' })).toBeNull();
  await scene.settled();
  expect([scene.own(3).night!.knocks, scene.saves]).toEqual([1, saves]);
});

describe("the system's clock, set back ten minutes", () => {
  test("does not move the game's", () => {
    const before = systemClock.now();
    vi.setSystemTime(Date.now() - 10 * MINUTE);
    onTestFinished(() => void vi.useRealTimers());
    expect(systemClock.now()).toBeGreaterThanOrEqual(before);
    expect(systemClock.wallTime()).toBe(Date.now());
  });

  test('lengthens no call, and is what countdowns and results go by', async () => {
    const scene = await night();
    await scene.until(SEERS_CALL);
    scene.clock.wallAheadMs = -10 * MINUTE;
    await scene.pass(7000);
    expect([scene.view.called, scene.view.endsAt]).toEqual([3, scene.clock.wallTime() + 7000]);
    await scene.toResult();
    const { at } = scene.shown.find(({ view }) => view.phase === 'result')!;
    const { finishedAt } = (await scene.store.finishedGame(SERVER, scene.view.id))!;
    expect(finishedAt).toBe(scene.clock.wallTime() - (scene.clock.now() - at));
  });

  test('lets no secret move change the table', async () => {
    const scene = await night();
    await scene.until(SEERS_CALL);
    const before = scene.view;
    scene.clock.wallAheadMs = -10 * MINUTE;
    expect(await look(scene)).toBeNull();
    expect(scene.view).toEqual(before);
  });

  test('leaves a day that resumes with the time that it had', async () => {
    const scene = await night();
    scene.clock.wallAheadMs = -10 * MINUTE;
    await scene.until(({ phase }) => phase === 'day');
    const { endsAt } = scene.view;
    const successor = new ManualClock(0);
    successor.wallAheadMs = scene.clock.wallTime();
    await scene.restart(successor);
    expect(scene.view).toMatchObject({ phase: 'day', endsAt });
    await scene.until(({ phase }) => phase === 'vote');
    expect(scene.clock.wallTime()).toBe(endsAt);
  });
});

describe.each([-20, 20])("the system's clock, set by %i minutes", (minutes) => {
  test.each(['night', 'day', 'vote'])('at %s moves no deadline, and the game ends with a result', async (moment) => {
    const timesOfLines = async (stepMs: number) => {
      const scene = await night();
      await scene.until((view) => view.moment.startsWith(moment));
      scene.clock.wallAheadMs = stepMs;
      await scene.toResult();
      return scene.said.map(({ at }) => at);
    };
    expect(await timesOfLines(minutes * MINUTE)).toEqual(await timesOfLines(0));
  });

  test('in the middle of a day takes nothing from it, through two restarts', async () => {
    const scene = await night();
    await scene.until(({ phase }) => phase === 'day');
    const endsAt = scene.view.endsAt + minutes * MINUTE;
    scene.clock.wallAheadMs = minutes * MINUTE;
    for (const _ of ['first', 'second']) {
      await scene.pass(5 * SECOND);
      await scene.restart();
      expect(scene.view).toMatchObject({ phase: 'day', endsAt });
    }
    await scene.until(({ phase }) => phase === 'vote');
    expect(scene.clock.wallTime()).toBe(endsAt);
  });
});
