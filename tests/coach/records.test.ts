import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { truthIn } from '../../src/computer/reasoning/truth.js';
import { packageFile } from '../../src/lib/package-files.js';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { recordOf } from '../../src/rules/record/record.js';
import { boardIn, recordedBoard } from '../../src/rules/record/recorded-board.js';
import { forAnyGame, record as recordFrom } from '../rules/scene.js';

const FILE = packageFile('tests', 'coach', 'game.json');
const GAME = JSON.parse(readFileSync(FILE, 'utf8'));
const replay = (args: string[], input = '') =>
  spawnSync(process.execPath, [packageFile('dist', 'cli', 'locutor.js'), 'replay', ...args], {
    input,
    encoding: 'utf8',
  });
const withDeed = (deed: object) => ({ claims: [{ role: 'seer', deeds: [deed] }] });
const open = (change: object) => {
  const record = parseRecord({ ...GAME, ...change });
  return boardIn(record, replayRecord(record).night.setup.seats);
};

test('any board comes back from its record as it was', () => {
  forAnyGame((played) => {
    const { seats } = played.night.setup;
    const claims = seats.map((seat) => (seat === 1 ? null : truthIn(played.night, seat)));
    const retracted = seats.map((seat) => (seat === 1 ? [truthIn(played.night, 0)] : []));
    const board = { claims, suspicions: played.votes, circle: [1], retracted, people: [0, 2] };
    const record = parseRecord(JSON.parse(JSON.stringify({ ...recordOf(played, []), ...recordedBoard(board) })));
    expect(boardIn(record, replayRecord(record).night.setup.seats)).toEqual(board);
  }, 200);
});

test('claims are written as the format says', () => {
  const { claims, suspicions } = GAME;
  expect(recordedBoard(open({}))).toEqual({ claims, suspicions });
});

test('a meeting is with those whom the claimed role is shown', () => {
  const met = (role: string) => open({ claims: [{ role, deeds: [{ did: 'met', seats: [1] }] }] }).claims[0]!.deeds[0];
  expect(['Maçom', 'minion', 'count'].map(met)).toMatchObject([
    { circle: 'masons' },
    { circle: 'wolves' },
    { circle: 'vampires' },
  ]);
});

test.each([
  ['no board', { claims: undefined, suspicions: null }],
  ['no deeds', { claims: [{ role: 'WITCH' }, null, { role: 'seer', deeds: null }] }],
  ['a claim that could not be true', withDeed({ did: 'Swapped', places: ['S0', 's0'] })],
  ['a player who suspects himself', { suspicions: [0] }],
])('a record with %s is legal', (_, change) => expect(open(change).claims).toHaveLength(5));

test.each([
  [withDeed({ did: 'lookd' }), /^claims\[0\]\.deeds\[0\]\.did: must be a kind of deed \(looked, swapped/],
  [withDeed({ did: 'looked', place: 's1' }), /^claims\[0\]\.deeds\[0\]\.card: is missing/],
  [withDeed({ did: 'looked', place: 'c3', card: 'seer' }), /^claims\[0\]\.deeds\[0\]: there is no place c3/],
  [withDeed({ did: 'swapped', places: ['s1'] }), /places: must be a list of two places/],
  [withDeed({ did: 'met', seats: [7] }), /there is no seat 7/],
  [{ claims: ['seer'] }, /^claims\[0\]: must be an object with "role", not "seer"/],
  [{ claims: Array(6).fill(null) }, /^claims: there are 6 entries for 5 seats/],
  [{ suspicions: [null, -1] }, /^suspicions\[1\]: there is no seat -1/],
])('a malformed board gets its field and its rule: %j', (change, message) =>
  expect(() => open(change)).toThrow(message),
);

test('a record with a claim on each line is one record, and --coach adds to its story', () => {
  const { stdout, stderr } = replay([FILE, '--coach']);
  expect([stderr, stdout]).toEqual(['', expect.stringMatching(/The clues (pointed at|leaned towards) João/)]);
});

test('replay --coach --json adds a reading that the votes do not sway', () => {
  const input = [GAME, { ...GAME, votes: [4, 2, 3, 4, null] }].map((record) => JSON.stringify(record)).join('\n');
  const { stdout } = replay(['-', '--coach', '--json'], input);
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first.dead).not.toEqual(second.dead);
  expect(second.coach).toEqual(first.coach);
  expect(Object.keys(first.coach)).toEqual(['enemyOdds', 'votes']);
  expect(first.coach.enemyOdds.indexOf(Math.max(...first.coach.enemyOdds))).toBe(4);
  expect(first.coach.votes.slice(1, 3)).toEqual([4, 4]);
});

describe('with Alien cards', () => {
  const draws = { alien: { do: 'none' }, psychic: { do: 'look', group: 'even' } };
  const claims = [
    { role: 'psychic', deeds: [{ did: 'looked', place: 's1', card: 'alien' }] },
    { role: 'psychic' },
    { role: 'villager' },
    { role: 'robber', deeds: [{ did: 'declined' }] },
  ];
  const firstGame = {
    ...recordFrom('psychic alien villager robber | alien cow troublemaker', ['0 psychic s1']),
    draws,
    claims,
  };
  const hunt = {
    ...recordFrom('oracle alien villager | alien cow seer'),
    draws: { alien: { do: 'none' }, oracle: { do: 'number', number: 3 } },
    announced: { oracle: 7 },
  };

  test('it reads the first Alien game by its draws, and is silent on any other deck', () => {
    const otherDraw = { ...firstGame, night: [], draws: { ...draws, psychic: { do: 'look', group: 'odd' } } };
    const games = [firstGame, otherDraw, { ...firstGame, center: ['alien', 'cow', 'seer'] }, hunt];
    const { stdout, stderr } = replay(['-', '--coach', '--json'], games.map((game) => JSON.stringify(game)).join('\n'));
    expect(stderr).toBe('');
    const [read, belied, ...silent] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).coach);
    expect(read.enemyOdds[1]).toBeGreaterThan(read.enemyOdds[0]);
    expect(belied.enemyOdds[0]).toBeGreaterThan(belied.enemyOdds[1]);
    expect(silent).toEqual(Array(2).fill({ enemyOdds: null, votes: null, silent: 'unproven-deck' }));
  });

  test('the story says why it is silent', () => {
    const { stdout } = replay(['-', '--coach'], JSON.stringify(hunt));
    expect(stdout).toMatch(/The coach has nothing to say about this game\..*“First Alien game” deck\.\n$/);
  });
});
