import { describe, expect, test } from 'vitest';
import { act } from '../../src/computer/act.js';
import { remarksOf } from '../../src/computer/explaining/remarks.js';
import { gamesOf } from '../../src/computer/simulation/series.js';
import { speak } from '../../src/computer/speak.js';
import { vote } from '../../src/computer/vote.js';
import { reasonText } from '../../src/discord/views/computers/talk.js';
import { Wording } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { knowledgeOf } from '../../src/rules/day/knowledge.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { endGame } from '../../src/rules/vote/judge.js';
import { ROUNDS } from '../../src/table/day/rounds.js';
import { day, plain, SEEDS, SILENT } from './table.js';

const IDLE = { alien: { do: 'none' } };
const HUNT = { draws: { ...IDLE, oracle: { do: 'number', number: 3 } }, announced: { oracle: 7 } };
const ballots = (knowledge) => [
  ...new Set(SEEDS.map((seed) => vote(knowledge, seed)).map(({ target, reason }) => `${target} ${reason.motive}`)),
];
const claims = (knowledge) => SEEDS.map((seed) => speak(knowledge, ROUNDS.claim, seed).claim!);
const rolesClaimed = (knowledge) => claims(knowledge).map(({ role }) => role);

test.each([
  [{ do: 'center' }, 'yes', ['yes']],
  [{ do: 'parity' }, 'odd', ['even']],
  [{ do: 'peek' }, 's0', [0, 2, 3]],
  [{ do: 'join', role: 'alien' }, 'no', ['no', 'yes']],
])('the Oracle in the second seat answers %j sensibly', (oracle, recorded, answers) => {
  const choices = oracle.do === 'center' ? ['1 oracle c0'] : [];
  const luck = { draws: { ...IDLE, oracle }, announced: { oracle: recorded } };
  const { night } = day('villager oracle hunter alien | villager villager tanner', choices, {}, luck);
  const unaware = { ...knowledgeOf(night, 1, null), facts: [] };
  const given = Array.from({ length: 40 }, (_, seed) => act(unaware, night.choices[0]!.question, seed)[0]);
  expect(new Set(given)).toEqual(new Set(answers));
});

describe('in a hunt', () => {
  const DEAL = 'oracle seer alien villager hunter | alien villager tanner';
  const table = (said) => day(DEAL, ['1 seer s0'], said, HUNT);

  test('the Oracle hides, and an alien has no cause to', () => {
    expect(rolesClaimed(table(SILENT).seat(0))).not.toContain('oracle');
    expect(rolesClaimed(table(SILENT).seat(2))).toEqual(SEEDS.map(() => 'alien'));
  });

  test('villager and alien alike vote for the Oracle', () => {
    for (const seat of [2, 3]) expect(ballots(table({ 0: plain('villager') }).seat(seat))).toEqual(['0 hunt-oracle']);
  });

  test('an admitted alien is no suspect', () => {
    const { opinions } = remarksOf(table({ 0: plain('villager') }).seat(1), 1)!;
    expect(opinions[0]).toEqual({ leaning: 'suspects', reason: { kind: 'seen', by: 1, card: 'oracle' } });
    expect(opinions[2]!.leaning).toBe('trusts');
  });

  test('with the Oracle in the center, they vote in a circle and say why', () => {
    const { seat } = day('seer alien villager | oracle villager tanner', ['0 seer c0 c1'], {}, HUNT);
    const knowledge = seat(0);
    expect(ballots(knowledge)).toEqual(['1 no-oracle']);
    const circling = { ...knowledge, board: { ...knowledge.board, circle: [0] } };
    expect(remarksOf(circling, 1)!.reason).toEqual({ kind: 'no-oracle' });
  });
});

describe('the Leader', () => {
  const DEAL = 'leader alien alien villager hunter | villager seer tanner';
  const LIES = { 1: plain('villager'), 2: plain('seer') };

  test('hides his card from the aliens, and votes for one of them', () => {
    const { seat } = day(DEAL, [], { ...LIES, 0: null }, { draws: IDLE });
    expect(rolesClaimed(seat(0))).not.toContain('leader');
    for (const ballot of ballots(seat(0))) expect(ballot).toMatch(/^[12] hunt$/);
  });

  test('tells the truth if he saw no alien', () => {
    const { seat } = day('leader villager hunter | alien alien villager', [], SILENT, { draws: IDLE });
    expect(rolesClaimed(seat(0))).toEqual(SEEDS.map(() => 'leader'));
  });

  test('is taken by the aliens once he names himself, whomever the others suspect', () => {
    const { seat } = day(DEAL, [], LIES, { draws: IDLE });
    for (const alien of [1, 2]) expect(ballots(seat(alien, [1, null, null, 4, 3]))).toEqual(['0 take-leader']);
  });
});

describe('each votes for his own goal:', () => {
  test('Groob for Zerb', () => {
    const said = { 0: plain('villager'), 1: plain('villager') };
    const { seat } = day('groob zerb villager hunter | villager seer tanner', [], said, { draws: IDLE });
    expect(ballots(seat(0))).toEqual(['1 own-goal']);
  });

  test('the Mortician for a neighbour', () => {
    const draws = { ...IDLE, mortician: { do: 'none' } };
    const { seat } = day('mortician villager alien villager hunter | villager seer tanner', [], { 0: null }, { draws });
    for (const ballot of ballots(seat(0))) expect(ballot).toMatch(/^[14] own-goal$/);
  });

  test('the Blob for nobody whom it absorbs, even an admitted alien', () => {
    const draws = { ...IDLE, blob: { do: 'absorb', group: 'next', reach: 2 } };
    const { seat } = day('blob alien villager villager hunter | villager seer tanner', [], { 0: null }, { draws });
    for (const ballot of ballots(seat(0))) expect(ballot).toMatch(/^[34] own-goal$/);
  });

  test('Nostradamus with the side that he foretold', () => {
    const table = (looks, nostradamus) =>
      day(
        'nostradamus alien hunter villager | villager seer tanner',
        [`0 nostradamus ${looks}`],
        { 0: null },
        { draws: IDLE, announced: { nostradamus } },
      );
    expect(ballots(table('s2', 'village').seat(0))).toEqual(['1 hunt']);
    expect(rolesClaimed(table('s2', 'village').seat(0))).toEqual(SEEDS.map(() => 'nostradamus'));
    for (const ballot of ballots(table('s1', 'aliens').seat(0))) expect(ballot).toMatch(/^[23] own-goal$/);
  });

  test('the Synthetic to die, and a villager who knows him for the other alien', () => {
    const said = { 1: plain('seer'), 2: plain('villager') };
    const draws = { ...IDLE, ripple: { do: 'look', seats: [0], group: 'any', count: 2 } };
    const deal = 'villager synthetic-alien alien hunter seer | villager villager tanner';
    const { seat } = day(deal, ['0 ripple s1 s2'], said, { draws });
    expect(ballots(seat(0, [null, null, null, 1, null]))).toEqual(['2 hunt']);
    const alone = day('villager synthetic-alien hunter | alien seer tanner', [], SILENT, {
      draws: { alien: { do: 'look', group: 'center' } },
    });
    for (const ballot of ballots(alone.seat(1))) expect(ballot).toMatch(/court-death$/);
  });
});

test("an alien's cover story fits the draws, and tells truly whom he pointed at", () => {
  const draws = {
    ...IDLE,
    psychic: { do: 'look', group: 'even' },
    empath: { do: 'point', group: [0], question: 'nicest' },
  };
  const said = { ...SILENT, 1: plain('empath') };
  const { seat } = day('alien empath minion tanner | psychic werewolf werewolf', ['0 empath s2'], said, { draws });
  const stories = claims(seat(0));
  expect(stories.map(({ role }) => role)).toContain('psychic');
  for (const { role, deeds } of stories) {
    if (role === 'psychic')
      expect(deeds).toMatchObject([{ place: expect.toBeOneOf([1, 3]) }, { kind: 'pointed', target: 2 }]);
  }
});

describe('a ripple', () => {
  const rippled = (ripple) =>
    day('villager hunter seer | alien alien tanner', ['2 seer c0 c1'], { 0: null }, { draws: { ...IDLE, ripple } });
  const move = (ripple) => speak(rippled(ripple).seat(0), ROUNDS.stand, 1);

  test('binds the seats that it names, as the Mask and the Shroud do', () => {
    expect(move({ do: 'mask', seats: [1] })).toEqual({ claim: plain('villager'), suspect: 'circle' });
    expect(move({ do: 'mask', seats: [0] })).toEqual({ claim: null, suspect: 'circle' });
    expect(move({ do: 'shroud', seats: [0] })).toEqual({ claim: plain('villager'), suspect: null });
  });

  test('that doubles a vote ends all talk of a circle, which would kill', () => {
    expect(move({ do: 'double-vote', seats: [1] }).suspect).not.toBe('circle');
  });
});

describe('the reason given', () => {
  const names = ['A', 'B', 'C', 'D', 'E'];
  const cow = day('cow alien villager villager hunter | alien villager tanner', [], { 1: null }, { draws: IDLE });
  const calmCow = day('cow villager alien villager hunter | alien villager tanner', [], { 2: null }, { draws: IDLE });
  const leader = day('leader alien villager hunter | alien villager tanner', [], { 1: null }, { draws: IDLE });
  const draws = { ...IDLE, exposer: { do: 'expose' } };
  const exposed = day(
    'villager alien exposer | hunter alien tanner',
    ['2 exposer c0'],
    { 1: plain('hunter'), 2: null },
    { draws },
  );

  test.each([
    ['I got a tap from an alien next door, and **B** is one of the two neighbors.', cow],
    ['I got no tap, so **B** did not wake with the aliens.', calmCow],
    ['I saw **B** among the aliens.', leader],
    ['**B** claims 🏹\u00a0Hunter, but that card lies face up in the center.', exposed],
  ])('can be: %s', (english, { seat }) => {
    const { reason } = remarksOf(seat(0), 1)!.opinions[1]!;
    const texts = LANGUAGES.map((language) => reasonText(reason, 0, 1, new Wording(language, names)));
    expect(texts).toContain(english);
    expect(new Set(texts).size).toBe(LANGUAGES.length);
  });

  test("follows a card through the ripple's swap after the Robber's", () => {
    const ripple = { do: 'swap', seats: [0], group: 'any' };
    const choices = ['0 seer s1', '2 robber s1', '0 ripple s2 s3'];
    const { seat } = day(
      'seer alien robber villager | alien villager tanner',
      choices,
      {},
      { draws: { ...IDLE, ripple } },
    );
    expect(remarksOf(seat(0), 1)!.opinions[3]!.reason).toEqual({ kind: 'received', from: 1, card: 'alien' });
  });
});

test.each(['first-alien', 'alien'] as const)(
  'in %s, the village wins far more often than if it voted at random',
  (preset) => {
    const random = seededRandom(1);
    const BALLOTS = 20;
    let [won, wonByLuck] = [0, 0];
    for (const { night, votes, outcome } of gamesOf({
      deck: fixedDeck(preset, 4)!,
      games: 20,
      seed: 1,
      wolves: 'best',
    })) {
      const blind = () =>
        votes.map((cast, seat) => (outcome.sides[seat] === 'village' ? (seat + 1 + random(3)) % 4 : cast));
      won += Number(outcome.teams.includes('village'));
      for (let ballot = 0; ballot < BALLOTS; ballot++)
        wonByLuck += Number(endGame(night, blind()).outcome.teams.includes('village')) / BALLOTS;
    }
    expect(won).toBeGreaterThan(1.5 * wonByLuck);
  },
);
