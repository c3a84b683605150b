import { describe, expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { scriptFor } from '../../src/script/script.js';
import type { RunningTable } from '../../src/table/state.js';
import { deadlineOf } from '../../src/table/step.js';
import { paused } from '../../src/table/time/timer.js';
import { MINUTE } from '../../src/lib/time.js';
import { cards } from '../rules/scene.js';
import { TableScene } from './scene.js';

const CARDS = cards('werewolf seer robber  witch werewolf villager');

describe('the script', () => {
  test('is known before the deal, and is all that the Locutor says until dawn', () => {
    const script = scriptFor({ deck: CARDS.toReversed(), options: DEFAULT_OPTIONS });
    const scene = new TableScene(CARDS).nightfall();
    expect(scene.as('night').script).toEqual(script);
    expect(scene.until('day').said).toEqual(script.flatMap(({ before, after }) => [...before, ...after]));
  });

  test('that was saved with the game is the one that runs', () => {
    const scene = new TableScene(CARDS).nightfall();
    const night = scene.as('night');
    scene.table = { ...night, script: night.script.with(1, { ...night.script[1]!, before: ['short.seer', 'dawn'] }) };
    scene.tick();
    expect(scene.said).toEqual(['opening', 'short.seer', 'dawn']);
  });
});

test.each(['deal', 'day', 'vote'] as const)('a pause in the %s ends by itself, and costs no time', (phase) => {
  const scene = new TableScene(CARDS);
  scene.deal().until(phase);
  const table = scene.table as RunningTable;
  scene.table = { ...table, timer: paused(table.timer, scene.now, 10 * MINUTE) };
  scene.tick();
  expect([scene.table.phase, deadlineOf(scene.table)]).toEqual([phase, deadlineOf(table)! + 10 * MINUTE]);
});
