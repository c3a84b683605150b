import { describe, expect, test } from 'vitest';
import { wordingFor } from '../../src/discord/views/wording.js';
import { SECOND } from '../../src/lib/time.js';
import { defaultPreset, fixedDeck } from '../../src/rules/deck/presets.js';
import { keptTable } from '../../src/runner/saving/kept-table.js';
import { MOST_REMOVED } from '../../src/table/lobby/removals.js';
import { rotate } from '../../src/table/lobby/rotation.js';
import { deadlineOf } from '../../src/table/step.js';
import { panelBody, tableBody } from '../discord/bodies.js';
import { controlsOf } from './reading.js';
import { person, TableScene } from './scene.js';

const GO_ON = { type: 'stop-waiting' } as const;
const tableOf = (heads: number, seed = 1) => new TableScene(fixedDeck(defaultPreset(heads), heads)!, { seed });
const ids = (players: readonly { id: string }[]) => players.map(({ id }) => id).join(' ');
const join = (scene: TableScene, seat: number) => scene.move(seat, { type: 'join', player: person(seat) });
const look = (scene: TableScene, ...seats: number[]) => seats.forEach((seat) => scene.move(seat, { type: 'ready' }));
const vote = (scene: TableScene, ...seats: number[]) =>
  seats.forEach((seat) => scene.move(seat, { type: 'vote', ballot: { target: seat === 0 ? 1 : 0, reason: null } }));
const has = (body: ReturnType<typeof tableBody>, action: string) =>
  controlsOf(body).some(({ custom_id: id }) => id === `game:${action}`);
const isOffered = (scene: TableScene) => has(tableBody(scene.view), 'stop-waiting');
const panelsWith = (scene: TableScene, action: string, page: string[] = []) =>
  [...scene.table.players.keys()].filter((seat) =>
    has(panelBody(scene.view, scene.seat(seat), wordingFor(scene.view), page), action),
  );

function ballot(scene: TableScene) {
  scene.until('vote').tick();
  return scene;
}

describe('going on without someone', () => {
  test('is offered after 15 s of the deal and of the vote, which then end at once', () => {
    const scene = tableOf(4).deal();
    look(scene, 0, 1, 2);
    expect([isOffered(scene), scene.move(0, GO_ON)]).toEqual([false, { kind: 'not-overdue' }]);
    scene.tick();
    expect([scene.now, isOffered(scene), panelsWith(scene, 'stop-waiting')]).toEqual([15 * SECOND, true, [0]]);
    expect([scene.move(1, GO_ON), scene.move(0, GO_ON)]).toEqual([{ kind: 'not-host' }, null]);
    expect([scene.table.phase, scene.move(0, GO_ON)]).toEqual(['night', { kind: 'too-late' }]);

    const opened = ballot(scene).now;
    vote(scene, 0, 1, 2);
    expect(scene.move(0, GO_ON)).toEqual({ kind: 'not-overdue' });
    scene.tick();
    expect([scene.now - opened, isOffered(scene), panelsWith(scene, 'stop-waiting')]).toEqual([15 * SECOND, true, [0]]);
    scene.move(0, GO_ON);
    expect(scene.as('result').ballots.map(Boolean)).toEqual([true, true, true, false]);
  });

  test('is not forced: left alone, the deal keeps its 45 s, and a late look takes the offer away', () => {
    const scene = tableOf(4).deal();
    look(scene, 0, 1, 2);
    scene.tick();
    expect(deadlineOf(scene.table)).toBe(45 * SECOND);
    look(scene, 3);
    expect([isOffered(scene), scene.move(0, GO_ON)]).toEqual([false, { kind: 'already-done' }]);
  });

  test('waits until half of the people have voted, so that a host cannot settle it alone', () => {
    const scene = ballot(tableOf(5).nightfall());
    vote(scene, 0, 1);
    scene.now += 20 * SECOND;
    scene.send({ type: 'tick' });
    expect(scene.move(0, GO_ON)).toEqual({ kind: 'not-overdue' });
    vote(scene, 2);
    scene.tick();
    expect(scene.move(0, GO_ON)).toBeNull();
  });

  test('is for everyone who has acted where the host is the one they wait for, and for a manager', () => {
    const scene = tableOf(4).deal();
    look(scene, 1, 2);
    scene.tick();
    expect(panelsWith(scene, 'stop-waiting')).toEqual([1, 2]);
    expect([0, 3, 9].map((seat) => scene.move(seat, GO_ON)?.kind)).toEqual(['awaited', 'awaited', 'not-seated']);
    expect(scene.move(2, GO_ON)).toBeNull();
    vote(ballot(scene), 0, 1);
    scene.tick();
    expect(scene.move(9, { ...GO_ON, manager: true })).toBeNull();
  });

  test('counts no time that was paused, and gives the fair time again after a restart', () => {
    const scene = tableOf(4).deal();
    look(scene, 0, 1, 2);
    scene.move(1, { type: 'pause' });
    scene.now += 60 * SECOND;
    expect(scene.move(0, GO_ON)).toEqual({ kind: 'paused' });
    scene.move(1, { type: 'unpause' });
    scene.tick();
    expect([scene.now, isOffered(scene)]).toEqual([75 * SECOND, true]);
    scene.send({ type: 'resume' });
    expect(isOffered(scene)).toBe(false);
    scene.tick();
    expect([scene.now, isOffered(scene)]).toEqual([90 * SECOND, true]);
  });
});

describe('who sits out', () => {
  /** A game of ten in which these never look or vote. */
  function played(waiting: number, absent: number[], atNight?: (scene: TableScene) => unknown) {
    const scene = tableOf(10).deal();
    const present = [...scene.table.players.keys()].filter((seat) => !absent.includes(seat));
    for (let seat = 10; seat < 10 + waiting; seat++) join(scene, seat);
    look(scene, ...present);
    scene.until('night');
    atNight?.(scene);
    vote(ballot(scene), ...present);
    return scene.until('result');
  }
  const next = (scene: TableScene) => keptTable(scene.told().table, 0)!;

  test('is first whoever did nothing, who goes to the very back', () => {
    expect(ids(next(played(1, [9])).queue)).toBe('u9');
    expect(ids(next(played(3, [1])).queue)).toBe('u2 u3 u1');
  });

  test('is nobody while nobody waits', () => {
    expect(next(played(0, [0, 9]))).toMatchObject({ hostId: 'u0', queue: [] });
  });

  test('is not a sleeper who only knocked, and is not told before the winners are', () => {
    const scene = played(1, [8, 9], (night) => night.move(8, { type: 'knock' }));
    expect(scene.view).toMatchObject({ sittingOut: [] });
    expect(scene.view).not.toHaveProperty('idle');
    expect(scene.told().view).toMatchObject({ sittingOut: [{ seat: 9, wasIdle: true, place: 1 }] });
  });

  test('may be the host, whose table then goes to someone who played', () => {
    const scene = played(1, [0, 1]);
    scene.move(0, { type: 'skip-ending' });
    expect(next(scene)).toMatchObject({ hostId: 'u2', queue: [{ id: 'u0' }] });
  });

  test('follows the order of sitting down, however often the seats are shuffled', () => {
    const scene = tableOf(10);
    for (const seat of [10, 11, 12, 13]) join(scene, seat);
    let plain = rotate(scene.table);
    for (let game = 0; game < 8; game++, plain = rotate(plain)) {
      scene.move(0, { type: 'shuffle-seats' });
      scene.table = { ...scene.table, ...rotate(scene.table) };
      expect(ids(scene.table.queue)).toBe(ids(plain.queue));
    }
  });
});

test('a shuffle is for the host, in the lobby, and always moves someone', () => {
  const scene = tableOf(3);
  expect(scene.move(1, { type: 'shuffle-seats' })).toEqual({ kind: 'not-host' });
  const orders = [ids(scene.table.players)];
  for (let press = 0; press < 40; press++) {
    scene.move(0, { type: 'shuffle-seats' });
    expect(ids(scene.table.players)).not.toBe(orders.at(-1));
    orders.push(ids(scene.table.players));
  }
  expect(new Set(orders).size).toBe(6);
  expect(scene.deal().move(0, { type: 'shuffle-seats' })).toEqual({ kind: 'too-late' });
});

describe('a removal', () => {
  const remove = (scene: TableScene, playerId: string) => scene.move(0, { type: 'remove-player', playerId });

  test('holds against Join, Leave, Take over and the queue, until the host undoes it', () => {
    const scene = tableOf(5);
    remove(scene, 'u4');
    scene.tick();
    const tries = [scene.move(4, { type: 'leave' }), scene.move(4, { type: 'take-over' }), join(scene, 4)];
    expect(tries.map((refusal) => refusal?.kind)).toEqual(['nothing-to-leave', 'not-seated', 'removed']);
    const readmit = { type: 'readmit', playerId: 'u4' } as const;
    expect([4, 1, 0, 0].map((seat) => scene.move(seat, readmit)?.kind)).toEqual([
      'not-seated',
      'not-host',
      undefined,
      'already-done',
    ]);
    expect(join(scene, 4)).toBeNull();
    join(scene, 5);
    remove(scene, 'u5');
    expect(join(scene.deal(), 5)).toEqual({ kind: 'removed' });
  });

  test('keeps out no manager and no computer, and no more people than a menu holds', () => {
    const scene = tableOf(4);
    remove(scene, 'u3');
    expect(scene.move(3, { type: 'join', player: person(3), manager: true })).toBeNull();
    scene.move(0, { type: 'add-computer', seen: 0 });
    remove(scene, scene.table.players.at(-1)!.id);
    expect(scene.table.removed).toEqual([]);
    for (let seat = 10; seat <= 10 + MOST_REMOVED; seat++) {
      join(scene, seat);
      remove(scene, `u${seat}`);
    }
    expect([join(scene, 10), join(scene, 11)]).toEqual([null, { kind: 'removed' }]);
  });

  test('leaves no trace of someone who is forgotten, and the lobby blames nobody else', () => {
    const scene = tableOf(5);
    for (const id of ['u3', 'u4']) remove(scene, id);
    scene.move(4, { type: 'forget' });
    expect(JSON.stringify(scene.table)).not.toMatch(/u4|P4/);
    expect(JSON.stringify(tableBody(scene.view))).not.toContain('P3');
  });
});

test('where a server keeps pausing to the host, no other panel offers it, and a majority can still resume', () => {
  const scene = tableOf(3).deal();
  expect(panelsWith(scene, 'pause', ['own'])).toEqual([0, 1, 2]);
  scene.table = { ...scene.table, serverSettings: { hostPauses: true } };
  expect(panelsWith(scene, 'pause', ['own'])).toEqual([0]);
  expect([1, 0].map((seat) => scene.move(seat, { type: 'pause' }))).toEqual([{ kind: 'host-pauses' }, null]);
  for (const seat of [1, 2]) scene.move(seat, { type: 'unpause' });
  expect(scene.table.pauses.current).toBeNull();
});
