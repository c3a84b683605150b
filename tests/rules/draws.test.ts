import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { dayMsAfter, drawCalls, drawsOf, callsWith } from '../../src/rules/draws/drawn-calls.js';
import { callsFor } from '../../src/rules/night/calls.js';
import { dealCards, drawSetup } from '../../src/rules/night/setup.js';
import { artifactsFor } from '../../src/rules/tokens/artifact.js';
import { cards, forAnyGame } from './scene.js';

const GAMES = 6000;
const DECK = cards('oracle alien werewolf body-snatcher rascal exposer mortician nostradamus empath');

const random = seededRandom(7);
const games = Array.from({ length: GAMES }, () => {
  const setup = drawSetup(DECK, random);
  return { ...drawsOf(setup.calls), madeUp: dealCards(setup, random).madeUp! };
});
type Game = (typeof games)[number];

/** Each share, in percent, is within four standard errors of the table's. */
function expectShares(of: (game: Game) => unknown, percents: Record<string, number>, among = games) {
  const values = among.map((game) => String(of(game)));
  expect([...new Set(values)].sort()).toEqual(Object.keys(percents).sort());
  for (const [value, percent] of Object.entries(percents)) {
    const share = values.filter((each) => each === value).length / values.length;
    const wanted = percent / 100;
    expect(Math.abs(share - wanted), value).toBeLessThanOrEqual(4 * Math.sqrt((wanted * (1 - wanted)) / values.length));
  }
}

const evenly = (...values: unknown[]) => Object.fromEntries(values.map((value) => [value, 100 / values.length]));
const asked = (question: string) => games.filter(({ oracle }) => oracle!.do === question);

describe('over many games', () => {
  test('each variant comes up by its weight', () => {
    expectShares(({ alien }) => alien!.do, { look: 30, share: 30, none: 15, show: 10, pass: 10, 'half-day': 5 });
    expectShares(({ rascal }) => rascal!.do, { swap: 40, rob: 30, witch: 30 });
    expectShares(({ exposer }) => exposer!.count ?? 1, { 1: 75, 2: 20, 3: 5 });
    expectShares(({ mortician }) => `${mortician!.do} ${mortician!.count ?? 1}`, {
      'look 1': 70,
      'look 2': 25,
      'none 1': 5,
    });
    expectShares((game) => game['body-snatcher']!.group === 'center', { true: 15, false: 85 });
  });

  test('the Oracle is offered only the sides that the deck has', () => {
    const weights = { werewolf: 15, alien: 15, trade: 10, center: 10, peek: 10, parity: 10, number: 5 };
    const percents = Object.entries(weights).map(([question, weight]) => [question, (weight * 100) / 75]);
    expectShares(({ oracle }) => oracle!.role ?? oracle!.do, Object.fromEntries(percents));
  });

  test('a named group is as likely as another, and so is each of its sizes', () => {
    const named = games.filter(({ empath }) => Array.isArray(empath!.group));
    expectShares(
      ({ empath }) => (Array.isArray(empath!.group) ? 'named' : empath!.group),
      evenly('any', 'even', 'odd', 'named'),
    );
    expectShares(({ empath }) => empath!.group!.length, evenly(1, 2, 3), named);
  });

  test('four nights in five have a ripple, each of the 14 as likely', () => {
    const kind = ({ ripple }: Game) =>
      ripple && `${ripple.do}${ripple.count ?? ''}${ripple.group === 'self' ? '-self' : ''}`;
    const kinds = 'look look2 look-self rob trade reveal swap witch share show mask shroud double-vote short-day';
    expectShares(kind, { undefined: 20, ...Object.fromEntries(kinds.split(' ').map((each) => [each, 80 / 14])) });
  });

  test('the narrator answers for the Oracle as a player might, and never refuses a look at the center', () => {
    expectShares(({ madeUp }) => madeUp.oracle!.answer, { yes: 100 }, asked('center'));
    expectShares(({ madeUp }) => madeUp.oracle!.answer, evenly('yes', 'no'), asked('join'));
    expectShares(({ madeUp }) => madeUp.oracle!.refuse, { true: 100 / 3, undefined: 200 / 3 }, asked('join'));
    expectShares(({ madeUp }) => 'seat' in madeUp.oracle!, evenly(true, false), asked('peek'));
  });

  test('a made-up prophecy comes from one, two or three cards of the deck', () => {
    // Five of the nine cards foretell the village.
    const village = (100 * (5 / 9 + (5 / 9) * (4 / 8) + (5 / 9) * (4 / 8) * (3 / 7))) / 3;
    const each = (100 - village) / 4;
    expectShares(({ madeUp }) => madeUp.nostradamus, { village, aliens: 2 * each, wolves: each, mortician: each });
  });
});

test("no call holds the part of the Oracle's draw that follows her answer", () => {
  const fields = new Set(games.flatMap(({ oracle }) => Object.keys(oracle!)));
  expect(fields).toEqual(new Set(['do', 'role', 'count']));
});

test('a named group takes at most half the table, and never the seat whose ripple it is', () => {
  let named = 0;
  forAnyGame(({ night: { setup } }) => {
    for (const { group, seats = [] } of Object.values(drawsOf(setup.calls))) {
      if (!Array.isArray(group)) continue;
      named++;
      expect(group.length).toBeLessThanOrEqual(Math.min(3, setup.seats.length / 2));
      expect(group.filter((seat) => seats.includes(seat))).toEqual([]);
    }
  });
  expect(named).toBeGreaterThan(20);
});

test.each([
  [3, 1],
  [4, 1],
  [5, 2],
  [6, 2],
  [7, 3],
  [8, 3],
  [9, 4],
  [10, 4],
  [12, 4],
])('at a table of %i the Blob absorbs %i', (players, size) => {
  const deck = cards(`blob werewolf ${'villager '.repeat(players + 1)}`);
  for (let game = 0; game < 10; game++) {
    const { group, reach = 1 } = drawsOf(drawCalls(deck, random)).blob!;
    expect(group === 'neighbours' ? 2 * reach : reach).toBe(size);
  }
});

test('a deck with none of these cards leaves nothing more to chance', () => {
  const deck = cards('doppelganger werewolf vampire seer curator witch');
  const noChance = () => expect.unreachable();
  expect(drawCalls(deck, noChance)).toEqual(callsFor(deck));
});

test('a day is halved first, and a short one is never made longer', () => {
  const deck = cards('alien seer robber villager villager villager');
  const minutes = (usual: number, alien: string, ripple?: string) =>
    dayMsAfter(callsWith(deck, { alien: { do: alien }, ripple: ripple && { do: ripple } }), usual * 60_000) / 60_000;
  expect([
    minutes(5, 'none'),
    minutes(5, 'half-day'),
    minutes(5, 'half-day', 'short-day'),
    minutes(1, 'half-day', 'short-day'),
  ]).toEqual([5, 2.5, 1, 0.5]);
});

test.each([
  ['curator werewolf vampire', ''],
  ['curator werewolf empath', 'bow cloak sword dagger'],
  ['curator vampire cow', 'bow cloak sword mist dagger'],
  ['curator werewolf synthetic-alien', 'bow cloak sword alien-artifact dagger'],
])('with %s, the pile of artifacts gains "%s"', (deck, more) => {
  expect(artifactsFor(cards(deck)).join(' ')).toBe(`claw brand cudgel void mask shroud ${more}`.trim());
});
