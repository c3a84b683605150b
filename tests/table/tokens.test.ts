import { describe, expect, test } from 'vitest';
import { recordedBoard } from '../../src/rules/record/recorded-board.js';
import { tableBody } from '../discord/bodies.js';
import { controlsOf, night, panelOf, read, textOf } from './reading.js';
import type { TableScene } from './scene.js';

const day = () => night('werewolf seer villager  werewolf robber troublemaker').until('day');
const board = (scene: TableScene) => textOf(tableBody(scene.view));
const labels = (scene: TableScene, seat: number, ...page: string[]) =>
  controlsOf(panelOf(scene, seat, ...page)).map((control) => control.label ?? control.placeholder);

describe('a claim', () => {
  test('is on the board from its first pick, and each detail as it is told', () => {
    const scene = day();
    scene.move(1, { type: 'draft-claim', role: 'seer' });
    expect(board(scene)).toContain('P1 🔮 Seer\n');
    scene.move(1, { type: 'tell', step: 0, reply: ['c0', 'c1'] });
    scene.move(1, { type: 'tell', step: 1, reply: 'robber' });
    expect(board(scene)).toContain('P1 🔮 Seer\n> “I saw the 💰 Robber at Center 1.”');
    expect(scene.as('day').board.retracted![1]).toEqual([]);
  });

  test('shrinks to signs at a crowded table, and is whole a tap away', () => {
    const scene = night(
      `${'troublemaker seer robber werewolf werewolf minion mason mason drunk hunter'}  tanner villager villager`,
    ).until('day');
    for (const seat of [0, 3, 4, 5, 6, 7]) {
      scene.move(seat, { type: 'draft-claim', role: 'troublemaker' });
      scene.move(seat, { type: 'tell', step: 0, reply: [1, 2] });
    }
    expect(read(scene, 9)).toContain('P0 ⚠️ 🔀 Troublemaker · P1⇄P2\n');
    expect(read(scene, 9)).toMatch(/P7 ⚠️ 🔀 Troublemaker\n> “I swapped/);
    expect(labels(scene, 9)).toContain('Stories');
    expect(read(scene, 9, 'stories').match(/I swapped/g)).toHaveLength(6);
  });
});

describe('a token on another player', () => {
  const pinned = () => {
    const scene = day();
    scene.move(0, { type: 'pin', target: 1, role: 'robber' });
    return scene;
  };

  test('shows who put it there, and is no claim', () => {
    const scene = pinned();
    expect(board(scene)).toContain('P1 🏷️💰 Robber (P0)');
    expect(recordedBoard(scene.as('day').board).claims).toEqual([null, null, null]);
  });

  test('is confirmed or cleared by its holder, who alone is asked', () => {
    const [confirmed, cleared] = [pinned(), pinned()];
    expect([0, 1, 2].map((seat) => labels(confirmed, seat).includes('Yes, Robber'))).toEqual([false, true, false]);
    confirmed.move(1, { type: 'draft-claim', role: 'robber' });
    cleared.move(1, { type: 'pin', target: 1, role: null });
    expect(board(confirmed)).toContain('P1 💰 Robber\n');
    expect(board(cleared)).toContain('P1\n');
  });

  test('stays beside another claim, and only whoever put it there may also take it off', () => {
    const scene = pinned();
    scene.move(1, { type: 'draft-claim', role: 'seer' });
    expect(board(scene)).toContain('P1 🔮 Seer 🏷️💰 Robber (P0)');
    expect(scene.move(2, { type: 'pin', target: 1, role: null })).toEqual({ kind: 'illegal' });
    expect(scene.move(0, { type: 'pin', target: 1, role: null })).toBeNull();
  });

  test.each([
    [0, 'seer'],
    [7, 'seer'],
    [1, 'tanner'],
  ] as const)('cannot go on seat %i as %s', (target, role) => {
    expect(day().move(0, { type: 'pin', target, role })).toEqual({ kind: 'illegal' });
  });
});

test('a panel shows no control that has no use', () => {
  const scene = day();
  expect(labels(scene, 1)).toEqual(['I was dealt…', 'Suspect someone…', 'Token', 'My night', 'Vote now']);
  expect([0, 1].map((seat) => labels(scene, seat, 'own').includes('+1 min'))).toEqual([true, false]);
  scene.move(1, { type: 'draft-claim', role: 'villager' });
  scene.move(2, { type: 'draft-claim', role: 'seer' });
  expect([1, 2].map((seat) => labels(scene, seat).includes('Details'))).toEqual([false, true]);
});
