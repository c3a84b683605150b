import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.js';
import type { Line } from '../../src/i18n/spoken.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { deadlineOf } from '../../src/table/step.js';
import { ClipLibrary } from '../../src/voice/playback/clip-library.js';
import { lineLengthMs } from '../../src/voice/playback/utterance.js';
import { tableBody } from '../discord/bodies.js';
import { night, read, textOf } from './reading.js';
import type { SceneOptions, TableScene } from './scene.js';

function voted(cards: string, votes: number[], options?: SceneOptions) {
  const scene = night(cards, options).until('vote');
  scene.tick();
  scene.effects.length = 0;
  votes.forEach((target, seat) => scene.move(seat, { type: 'vote', ballot: { target, reason: null } }));
  return scene;
}
const wolfFoundOut = () => voted('werewolf seer hunter villager  villager villager robber', [1, 0, 0, 0]);
const shown = (scene: TableScene) => `${textOf(tableBody(scene.view))}\n${read(scene, 1)}`;

describe('the ending', () => {
  test.each<[string, number[], Line[]]>([
    ['werewolf seer hunter villager', [1, 0, 0, 0], ['ending.votes-3', 'dead.werewolf', 'outcome.village']],
    [
      'werewolf seer hunter villager',
      [2, 2, 0, 1],
      ['ending.votes-2', 'dead.hunter', 'dead.werewolf', 'outcome.village'],
    ],
    ['werewolf seer hunter villager', [1, 3, 1, 2], ['ending.votes-2', 'dead.seer', 'outcome.wolves']],
    [
      'werewolf seer tanner villager',
      [1, 0, 1, 0],
      ['ending.several', 'dead.werewolf', 'dead.seer', 'outcome.village'],
    ],
    ['werewolf seer hunter villager', [1, 2, 3, 0], ['ending.no-deaths', 'outcome.wolves']],
    ['werewolf prince hunter villager', [1, 0, 1, 1], ['ending.no-deaths', 'outcome.wolves']],
  ])('of %s, who vote %j, tells the votes, then the dead, then who won', (seats, votes, lines) => {
    expect(voted(`${seats}  villager villager robber`, votes).told().said).toEqual(lines);
  });

  test('counts a double vote twice, up to twelve, and tells of the aliens', () => {
    const seats = 'alien leader villager villager villager mason mason prince insomniac cow';
    const draws = { alien: { do: 'none' }, ripple: { do: 'double-vote', seats: [1, 2, 3] } } as const;
    const scene = voted(`${seats}  seer robber drunk`, [1, ...Array(9).fill(0)], { draws });
    expect(scene.told().said).toEqual(['ending.votes-12', 'dead.alien', 'outcome.leader-taken']);
  });

  test('shows no more than it has told, on the table or on a panel', () => {
    const scene = wolfFoundOut();
    expect(shown(scene)).toContain('P0 — 3 votes');
    expect(shown(scene)).not.toMatch(/Werewolf|win|won/);
    scene.tick();
    expect(shown(scene)).toContain('⚰️ P0 — 🐺 Werewolf');
    expect(shown(scene)).not.toMatch(/win|won/);
    scene.tick();
    expect(shown(scene)).toMatch(/The village wins[^]*You won!/);
    expect([deadlineOf(scene.table), scene.effects.at(-1)]).toEqual([null, { type: 'release-voice' }]);
  });

  test('can be skipped by the host alone, once', () => {
    const scene = wolfFoundOut();
    expect(scene.move(1, { type: 'skip-ending' })).toEqual({ kind: 'not-host' });
    expect(scene.move(0, { type: 'skip-ending' })).toBeNull();
    expect(scene.effects.slice(1, 3)).toEqual([{ type: 'hush' }, { type: 'say', lines: ['outcome.village'] }]);
    expect(scene.move(0, { type: 'skip-ending' })).toEqual({ kind: 'too-late' });
  });

  test('cannot be stopped, and a restart goes straight to who won', () => {
    const scene = wolfFoundOut();
    expect(scene.move(0, { type: 'stop' })).toEqual({ kind: 'too-late' });
    scene.send({ type: 'resume' });
    expect(shown(scene)).toContain('The village wins');
  });

  test.each(LANGUAGES)('takes about ten seconds with the real clips in %s', (language) => {
    const library = new ClipLibrary('no-packs', () => {});
    const game = { id: 'game', options: { ...DEFAULT_OPTIONS, language } };
    const lengths = wolfFoundOut()
      .told()
      .said.map((line) => lineLengthMs(library, game, line));
    const total = lengths.reduce((sum, ms) => sum + Math.max(3000, ms), 0);
    expect(total).toSatisfy((ms: number) => ms > 8000 && ms < 13_000);
  });
});
