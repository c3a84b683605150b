import { describe, expect, test } from 'vitest';
import { articleOf } from '../../src/cli/demo/screen.js';
import { tableBody } from '../discord/bodies.js';
import { messages } from '../../src/i18n/messages.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { LONGEST_PAUSE_MS, PAUSES_PER_PLAYER } from '../../src/table/time/pause.js';
import { deadlineOf, momentOf } from '../../src/table/step.js';
import { MINUTE } from '../../src/lib/time.js';
import { LAST_LOOK_MS } from '../../src/table/time/durations.js';
import { TableScene } from './scene.js';

const SEATS: RoleId[] = ['werewolf', 'seer', 'robber', 'villager', 'villager'];
const CARDS: RoleId[] = [...SEATS, 'werewolf', 'troublemaker', 'villager'];
const PAUSE = { type: 'pause' } as const;
const RESUME = { type: 'unpause' } as const;
const say = messages('en');

const at = (goal: Parameters<TableScene['until']>[0]) => new TableScene(CARDS).deal().until(goal);
const isPaused = (scene: TableScene) => scene.table.pauses.current !== null;
const shown = (scene: TableScene) => JSON.stringify(tableBody(scene.view));

describe('a pause', () => {
  test.for(['deal', 'seer', 'day', 'vote'] as const)('stops the clock and the voice at the %s', (goal) => {
    const scene = at(goal);
    if (goal === 'vote') scene.tick();
    const { phase } = scene.table;
    const left = deadlineOf(scene.table)! - scene.now;
    scene.move(3, PAUSE);
    expect(scene.effects.at(-1)).toEqual({ type: 'hush' });
    expect(shown(scene)).toContain(say.evening.pause.pausedBy('**P3**'));

    scene.now += 9 * MINUTE;
    scene.send({ type: 'tick' });
    expect(isPaused(scene)).toBe(true);
    scene.move(3, RESUME);
    expect(scene.table.phase).toBe(phase);
    if (goal !== 'seer') expect(deadlineOf(scene.table)! - scene.now).toBe(left);
  });

  test('gives the interrupted call again in full, and carries out no choice meanwhile', () => {
    const scene = at('robber');
    scene.now = deadlineOf(scene.table)! - 1;
    scene.move(1, PAUSE);
    const { secrets } = scene.as('night');
    expect(scene.pick(2, 0)).toEqual({ kind: 'paused' });
    expect(scene.as('night').secrets).toBe(secrets);

    scene.move(1, RESUME);
    expect(scene.effects.at(-1)).toEqual({ type: 'say', lines: ['call.robber'] });
    expect(deadlineOf(scene.table)! - scene.now).toBe(scene.context.speechMs('call.robber') + 10_000);
    expect(scene.pick(2, 0)).toBeNull();
  });

  test('counts down to the vote again, and takes no vote', () => {
    const scene = at('vote');
    scene.move(1, PAUSE);
    scene.move(1, RESUME);
    expect(scene.said.filter((line) => line === 'vote')).toHaveLength(2);
    scene.tick();
    scene.move(1, PAUSE);
    expect(scene.move(2, { type: 'vote', ballot: { target: 0, reason: null } })).toEqual({ kind: 'paused' });
  });

  test('is ended by the host, a manager or a majority, and not by one other player or an onlooker', () => {
    const scene = at('day');
    expect(scene.move(9, PAUSE)).toEqual({ kind: 'not-seated' });
    scene.move(1, PAUSE);
    expect(scene.move(9, RESUME)).toEqual({ kind: 'not-seated' });
    scene.move(2, RESUME);
    expect(scene.move(2, RESUME)).toEqual({ kind: 'asked-to-resume' });
    scene.move(3, RESUME);
    expect(shown(scene)).toContain('Resume (2/3)');
    scene.move(4, RESUME);
    expect(isPaused(scene)).toBe(false);

    for (const [seat, manager] of [[0, false] as const, [9, true] as const]) {
      scene.move(1, PAUSE);
      scene.move(seat, { ...RESUME, manager });
      expect(isPaused(scene)).toBe(false);
    }
  });

  test('ends by itself after ten minutes, and a game has thirty in all', () => {
    const scene = at('seer');
    const start = scene.now;
    for (let seat = 0; scene.move(seat, PAUSE) === null; seat++) {
      expect(deadlineOf(scene.table)).toBe(scene.now + LONGEST_PAUSE_MS);
      scene.tick();
    }
    expect(scene.now - start).toBe(30 * MINUTE);
    expect(scene.move(4, PAUSE)).toEqual({ kind: 'no-pause-time' });
    expect(shown(scene)).toContain(say.table.stalePanel(say.table.openPanel));
  });

  test('cannot repeat a call for ever, and each repeat is shown afresh', () => {
    const scene = at('seer');
    const moments = new Set<string>();
    while (scene.move(1, PAUSE) === null) {
      scene.move(1, RESUME);
      moments.add(momentOf(scene.table));
    }
    expect(moments.size).toBe(PAUSES_PER_PLAYER);
    expect(scene.move(1, PAUSE)).toEqual({ kind: 'no-pauses-left' });
  });

  test.for(['deal', 'seer', 'day', 'vote'] as const)('outlasts a restart at the %s', (goal) => {
    const scene = at(goal);
    scene.move(1, PAUSE);
    const { said, table } = scene;
    scene.now += MINUTE;
    scene.send({ type: 'resume' });
    expect(scene.table).toMatchObject({ pauses: table.pauses, timer: 'timer' in table && table.timer });
    expect(scene.said).toEqual(said);
  });

  test('keeps the night from falling when the last player looks', () => {
    const scene = at('deal');
    scene.move(1, PAUSE);
    for (const seat of SEATS.keys()) scene.move(seat, { type: 'ready' });
    expect(deadlineOf(scene.table)).toBe(scene.now + LONGEST_PAUSE_MS);
    scene.move(1, RESUME);
    expect(deadlineOf(scene.table)).toBe(scene.now + LAST_LOOK_MS);
  });
});

test.for([0, 44_900])('the last player to look, %i ms into the deal, has time to read the card', (ms) => {
  const scene = at('deal');
  scene.now += ms;
  for (const seat of SEATS.keys()) scene.move(seat, { type: 'ready' });
  expect([scene.table.phase, deadlineOf(scene.table)]).toEqual(['deal', scene.now + LAST_LOOK_MS]);
});

test('only the phase that a restart interrupted tells of it', () => {
  const scene = at('seer');
  scene.send({ type: 'resume' });
  expect(shown(scene)).toContain(say.table.resumed);
  expect(shown(scene.until('day'))).not.toContain(say.table.resumed);
});

test('one more minute takes the warning away, and does not bring back the dawn line', () => {
  const scene = at('day');
  scene.tick();
  scene.move(0, { type: 'extend', seen: 0 });
  expect(articleOf(tableBody(scene.view))!.body).toBe('');
});

test('Vote now can be taken back', () => {
  const scene = at('day');
  for (const seat of [1, 2]) scene.move(seat, { type: 'call-vote' });
  scene.move(1, { type: 'keep-talking' });
  scene.move(3, { type: 'call-vote' });
  expect(scene.as('day').impatient).toEqual([2, 3]);
});
