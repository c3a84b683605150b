import { describe, expect, test } from 'vitest';
import { adviceFor } from '../../src/computer/coach/advice.js';
import { coach } from '../../src/computer/coach/coach.js';
import { boardOdds } from '../../src/computer/coach/odds.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { coachingStory } from '../../src/replay/story.js';
import { emptyBoard, withClaim } from '../../src/rules/day/board.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { setUp } from '../../src/rules/night/setup.js';
import { isMonster } from '../../src/rules/roles/registry.js';
import { calibrationOf, gapOf } from '../../tools/coach/calibration.js';
import { LIARS } from '../../tools/coach/liars.js';
import { posted, TALKS } from '../../tools/coach/talk.js';
import { day, plain } from '../computer/table.js';
import { scene } from '../rules/scene.js';
import { NAMES } from '../support/party.js';

const SEVEN = 'werewolf seer robber troublemaker villager mason mason | werewolf drunk insomniac';
const names = [...NAMES, 'Gil', 'Hugo'];

describe('where it cannot tell, it shows no number, chart or key claim', () => {
  const { night } = scene(SEVEN);
  const silent = emptyBoard(night.setup.seats);

  test.each(LANGUAGES)('at a silent table, in %s', (language) => {
    const coaching = coach(night, silent, night.setup.seats);
    expect(coachingStory(coaching, night, silent, names, language)).not.toMatch(/%|undefined/);
    // A lone werewolf and a Villager alike.
    expect([0, 4].map((seat) => coaching.advice[seat]!.kind)).toEqual(['cannot-tell', 'cannot-tell']);
  });

  test('after one claim that names nobody', () => {
    for (const role of new Set(night.setup.deck)) {
      if (isMonster(role)) continue;
      const { outlook, keyClaim } = coach(night, withClaim(silent, 1, plain(role)), []);
      expect([outlook.kind, keyClaim]).toEqual(['too-few-claims', null]);
    }
  });

  test('when everyone says the same', () => {
    const table = day('werewolf villager villager villager | werewolf seer robber', [], { 0: plain('villager') });
    const { board } = table.seat(0);
    const coaching = coach(table.night, board, []);
    expect([coaching.outlook.kind, coaching.keyClaim]).toEqual(['cannot-tell', null]);
    expect(coachingStory(coaching, table.night, board, names, 'en')).not.toContain('%');
  });
});

test('a Seer who saw a werewolf gets odds for her vote, though nobody spoke', () => {
  const { night } = scene('werewolf seer villager mason mason | werewolf villager hunter', ['1 seer s0']);
  expect(adviceFor(night, emptyBoard(night.setup.seats), 1)).toMatchObject({ kind: 'suspect', target: 0 });
});

test('an Assassin is told to vote for his mark, though nobody spoke', () => {
  const { night } = scene('assassin villager seer werewolf | villager robber hunter', ['0 assassin m1']);
  expect(adviceFor(night, emptyBoard(night.setup.seats), 0)).toMatchObject({ kind: 'tactical', target: 1 });
});

test('no doubt about the claims falls on a card that lies face up', () => {
  const { night, seat } = day('revealer seer werewolf villager | werewolf hunter tanner', ['0 revealer s1'], {
    2: plain('seer'),
  });
  expect(boardOdds(night, seat(0).board).enemyOdds[1]).toBe(0);
});

// A small sample of `npm run bench:coach`, on another seed.
test.each(Object.keys(LIARS) as (keyof typeof LIARS)[])(
  'its odds come true as often as it says, with %s liars',
  (liars) => {
    const random = seededRandom(5);
    const forecasts = Array.from({ length: 240 }, (_, game) => {
      const preset = (['classic', 'mixed', 'first-vampire'] as const)[game % 3]!;
      const { night, board } = LIARS[liars](setUp(fixedDeck(preset, 6)!), random);
      const { enemyOdds } = boardOdds(night, posted(board, TALKS[game % TALKS.length]!, random), 3);
      return enemyOdds.map((odds, seat) => ({ odds, happened: isMonster(night.roleAt(seat)) }));
    });
    const { gap, high } = calibrationOf(forecasts.flat());
    expect(gap).toBeLessThanOrEqual(0.05);
    expect(high.count).toBeGreaterThan(50);
    expect(gapOf(high)).toBeLessThanOrEqual(0.15);
  },
);

test('its odds come true as often as it says in the first Alien game', () => {
  const random = seededRandom(5);
  const forecasts = Array.from({ length: 160 }, (_, game) => {
    const { night, board } = LIARS.careful(setUp(fixedDeck('first-alien', 5)!), random);
    const { enemyOdds } = boardOdds(night, posted(board, TALKS[game % TALKS.length]!, random), 2);
    return enemyOdds.map((odds, seat) => ({ odds, happened: isMonster(night.roleAt(seat)) }));
  });
  const { gap, high } = calibrationOf(forecasts.flat());
  expect(gap).toBeLessThanOrEqual(0.05);
  expect(high.count).toBeGreaterThan(30);
  expect(gapOf(high)).toBeLessThanOrEqual(0.15);
});
