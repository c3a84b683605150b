import { describe, expect, test } from 'vitest';
import { coach } from '../../src/computer/coach/coach.js';
import { conflictsOn } from '../../src/computer/explaining/conflicts.js';
import { boardOdds, publicReading } from '../../src/computer/coach/odds.js';
import { truthIn } from '../../src/computer/reasoning/truth.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { coachingStory } from '../../src/replay/story.js';
import { emptyBoard } from '../../src/rules/day/board.js';
import { isTrue, type Claim } from '../../src/rules/day/claims.js';
import { playNight, randomChooser } from '../../src/rules/night/play.js';
import { pickOne } from '../../src/rules/random.js';
import { dealCards } from '../../src/rules/night/setup.js';
import { calibrationOf } from '../../tools/coach/calibration.js';
import { day, plain } from '../computer/table.js';
import { forAnyGame, scene } from '../rules/scene.js';
import { NAMES } from '../support/party.js';

const saw = (role: Claim['role'], place: number | `c${number}`, card: Claim['role']): Claim => ({
  role,
  deeds: [{ kind: 'looked', place, card }],
});

function reading(...story: Parameters<typeof day>) {
  const { night, seat } = day(...story);
  const { board } = seat(0);
  const coaching = coach(night, board, night.setup.seats);
  return {
    ...coaching,
    text: (language: 'en' | 'pt-BR' = 'en') => coachingStory(coaching, night, board, NAMES, language),
  };
}

const MASONS = 'werewolf seer mason mason villager | werewolf villager troublemaker';

describe('the outlook', () => {
  test('points at a werewolf who was seen, and names the claim that did it', () => {
    const read = reading('werewolf seer mason mason villager | werewolf villager villager', ['1 seer s0'], {
      0: plain('villager'),
    });
    expect(read.outlook).toEqual({ kind: 'pointed', seats: [0] });
    expect(read.keyClaim).toMatchObject({ seat: 1, about: 0 });
    expect(read.advice.slice(1).map(({ target }) => target)).toEqual([0, 0, 0, 0]);
    expect(read.text()).toContain('Bia claimed Seer, and the story was true.');
  });

  test('is a coin toss between two Seers who accuse each other', () => {
    const read = reading('werewolf seer mason mason | villager villager villager', ['1 seer s0'], {
      0: saw('seer', 1, 'werewolf'),
    });
    expect(read.outlook.kind).toBe('coin-toss');
    expect(read.text()).toMatch(/coin toss.*(Ana|Bia) \(\d+%\) and (Ana|Bia) \(\d+%\)/);
    expect(read.text('pt-BR')).toContain('cara ou coroa');
  });

  test('says when there were too few claims', () => {
    const read = reading(MASONS, [], { 0: null, 1: null, 2: null, 3: null });
    expect(read.outlook).toEqual({ kind: 'too-few-claims', claims: 1 });
  });

  test('is peace when both werewolves were seen in the center', () => {
    expect(reading('seer mason mason | werewolf werewolf villager', ['0 seer c0 c1']).outlook).toEqual({
      kind: 'peace',
    });
  });
});

test('with no claims the odds are those of the deal, and count vampires and their bite', () => {
  const { night } = scene('vampire villager villager seer | villager robber troublemaker', ['0 vampire m1']);
  // The card is at the table four times in seven, and then two of the four are vampires.
  for (const odds of boardOdds(night, emptyBoard(night.setup.seats)).enemyOdds) expect(odds).toBeCloseTo(2 / 7, 1);
});

test('a confession that a second Troublemaker backs does not settle the game', () => {
  const swap = (first: number, second: number): Claim => ({
    role: 'troublemaker',
    deeds: [{ kind: 'swapped', places: [first, second] }],
  });
  const { enemyOdds } = reading(
    'troublemaker werewolf werewolf mason mason drunk villager | seer villager villager',
    ['0 troublemaker s5 s6', '5 drunk c1'],
    {
      1: { role: 'werewolf', deeds: [{ kind: 'met', circle: 'wolves', seats: [0] }] },
      2: swap(1, 3),
    },
  );
  expect(enemyOdds[1]).toBeGreaterThan(0.25);
  expect(enemyOdds[3]).toBeLessThan(0.6);
});

test('the odds are the same whatever lay behind the same claims', () => {
  const claims = [plain('villager'), saw('seer', 0, 'werewolf'), plain('mason'), null, plain('villager')];
  const board = { claims, suspicions: claims.map(() => null) };
  const other = scene('villager werewolf troublemaker werewolf mason | seer mason villager', ['2 troublemaker s0 s1']);
  expect(boardOdds(other.night, board)).toEqual(boardOdds(scene(MASONS, ['1 seer s0']).night, board));
});

describe('claims that could not all be true', () => {
  const ROBBED = 'werewolf robber insomniac | werewolf seer villager';
  test.each<[string, Parameters<typeof day>, string]>([
    [
      'one card claimed twice',
      [MASONS, [], { 0: plain('seer') }],
      'Ana and Bia: Seer would have been dealt to Ana and Bia, but the deck has only 1 such card.',
    ],
    ['a card that is not in the deck', [MASONS, [], { 0: plain('witch') }], 'Ana: the deck has no Witch.'],
    [
      'a card seen in the center',
      [MASONS, ['1 seer c1 c2'], { 0: plain('troublemaker') }],
      'dealt to Ana and Center 3',
    ],
    [
      'a look against a claim',
      [MASONS, ['1 seer s0'], { 0: plain('villager') }],
      'Ana and Bia: the card dealt to Ana would be both Villager and Werewolf.',
    ],
    [
      'a Mason whom no Mason saw',
      [MASONS, [], { 0: plain('mason') }],
      'Ana claims Mason, but Caio would then have been shown them',
    ],
    [
      'a look followed back through a swap',
      [ROBBED, ['1 robber s2'], { 0: plain('villager'), 2: saw('insomniac', 2, 'insomniac') }],
      'Bia and Caio: Insomniac would have been dealt to Caio and Bia',
    ],
  ])('%s', (_, story, sentence) => expect(reading(...story).text()).toContain(sentence));

  test('a look that an untold swap could explain is no conflict', () => {
    expect(reading(ROBBED, ['1 robber s2'], { 0: null, 1: null }).conflicts).toEqual([]);
  });

  test('each holds a false claim, in any deck', () => {
    let found = 0;
    forAnyGame(({ night }, seed) => {
      const random = seededRandom(seed);
      const { setup } = night;
      const other = playNight(setup, dealCards(setup, random), randomChooser(random));
      const claims = setup.seats.map((seat) => {
        const truth = truthIn(night, seat);
        const part = { ...truth, deeds: truth.deeds.filter(() => random(2) === 0) };
        return pickOne([truth, truth, truth, part, truthIn(other, seat), null], random);
      });
      for (const { seats } of conflictsOn(publicReading(night, { claims, suspicions: [] }).mind)) {
        found++;
        expect(seats.every((seat) => isTrue(claims[seat]!, seat, night))).toBe(false);
      }
    }, 100);
    expect(found).toBeGreaterThan(25);
  });
});

test('claims from another table still get sound odds, legal votes and whole sentences', () => {
  forAnyGame(({ night }, seed) => {
    const { seats } = night.setup;
    const claims = seats.map((seat) => truthIn(night, (seat + seed) % seats.length));
    const board = { claims, suspicions: seats };
    const coaching = coach(night, board, [0]);
    for (const odds of coaching.enemyOdds) expect(odds >= 0 && odds <= 1).toBe(true);
    expect(seats.slice(1)).toContain(coaching.advice[0]!.target);
    for (const language of LANGUAGES)
      expect(coachingStory(coaching, night, board, NAMES, language)).not.toMatch(/undefined|NaN/);
  }, 8);
});

test('the gap is measured by tenths', () => {
  const forecasts = [0.05, 0.05, 0.05, 1].map((odds) => ({ odds, happened: false }));
  const { gap, high } = calibrationOf(forecasts);
  expect(gap).toBeCloseTo(1.15 / 4);
  expect(high).toEqual({ count: 1, said: 1, happened: 0 });
  // Errors in different tenths do not cancel.
  expect(
    calibrationOf([
      { odds: 0.1, happened: true },
      { odds: 0.9, happened: false },
    ]).gap,
  ).toBeCloseTo(0.9);
});
