import { expect, test } from 'vitest';
import { NEW_IN_VERSION_2, toVersion2 as upgraded } from '../../src/runner/saving/upgrades/to-version-2.js';
import { toVersion5 } from '../../src/runner/saving/upgrades/to-version-5.js';

test('center cards of a version 1 game are tagged wherever a place is kept, and no other number is touched', () => {
  const withCenter = (first: unknown, last: unknown) => ({
    called: 11,
    secrets: { answers: [[{ key: '0.0', answer: [first, last] }], [{ answer: [9] }], [{ answer: ['up'] }]] },
    drafts: [{ role: 'seer', replies: [[first, last], 'werewolf'] }, null],
    board: {
      claims: [
        { role: 'seer', deeds: [{ kind: 'looked', place: first, card: 'tanner' }] },
        { role: 'drunk', deeds: [{ kind: 'swapped', places: [1, last] }] },
      ],
    },
    bedsides: [{ plans: { '0.0': [first] }, half: { key: '0.0', target: last }, knocks: 12 }],
  });
  expect(upgraded(withCenter(10, 13))).toMatchObject(withCenter('c0', 'c3'));
});

test('a version 1 day keeps its end, and its computer players speak when they would have', () => {
  const day = { phase: 'day', endsAt: 90_000, computerTurns: [{ seat: 2, round: 1, at: 20_000 }] };
  expect(upgraded(day)).toEqual({
    ...NEW_IN_VERSION_2,
    options: { sayClaims: true },
    phase: 'day',
    timer: { kind: 'running', endsAt: 90_000, owedMs: 0 },
    computerTurns: [{ seat: 2, round: 1, leftMs: 70_000 }],
  });
});

test('the first of two targets that a player of a version 4 game had picked is still picked', () => {
  const drafts = (half: object) => ({ nightDrafts: [{ half: { key: '0.0', ...half }, knocks: 2 }, { half: null }] });
  expect(toVersion5(drafts({ target: 0 }))).toEqual(drafts({ targets: [0] }));
});
