import { describe, expect, test } from 'vitest';
import { madeUpProphecyOdds } from '../../src/computer/reasoning/announcements.js';
import { mindOf, oddsOf, onlookerBelief, ownBelief } from '../../src/computer/reasoning/belief.js';
import { ImaginedNight } from '../../src/computer/reasoning/imagined-night.js';
import { bearsOut, truthIn } from '../../src/computer/reasoning/truth.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { makeUpAnnouncements, setUp } from '../../src/rules/night/setup.js';
import { cards, forAnyGame } from '../rules/scene.js';
import { day, knowledgeAt, monsterOdds, plain, SILENT } from './table.js';

const IDLE = { alien: { do: 'none' } };
const believed = (table, seat) => ownBelief(mindOf(table.seat(seat), 1), 300);
const onlooker = (table) => onlookerBelief(mindOf(table.seat(0), 1), 600);
const holds = (belief, seat, role) => oddsOf(belief, (roles) => roles[seat] === role);
const inPlay = (belief, role) => oddsOf(belief, (roles) => roles.includes(role));

test('a Psychic who tells of a card that the draw did not allow is lying', () => {
  const story = { role: 'psychic', deeds: [{ kind: 'looked', place: 2, card: 'villager' }] };
  const odds = (group) => {
    const draws = { ...IDLE, psychic: { do: 'look', group } };
    const table = day('alien hunter villager villager | alien psychic villager', [], { 0: story }, { draws });
    return monsterOdds(believed(table, 1), 0);
  };
  expect(odds('odd')).toBeLessThan(0.5);
  expect(odds('even')).toBeGreaterThan(0.95);
});

describe('the Cow', () => {
  const cow = (deal) => believed(day(deal, [], SILENT, { draws: IDLE }), 0);

  test('clears both neighbours if nobody tapped her', () => {
    const belief = cow('cow villager alien hunter villager | alien villager tanner');
    expect([1, 4].map((seat) => monsterOdds(belief, seat))).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  });

  test('knows that the alien is the other neighbour, once she has seen the card of one', () => {
    const draws = { ...IDLE, ripple: { do: 'look', seats: [0], group: 'any' } };
    const table = day('cow villager hunter villager alien | alien villager tanner', ['0 ripple s1'], SILENT, { draws });
    expect(monsterOdds(believed(table, 0), 4)).toBeCloseTo(1);
  });
});

test('the Leader knows the aliens, but not which is the Synthetic', () => {
  const table = day('leader alien synthetic-alien villager | villager hunter tanner', [], SILENT, { draws: IDLE });
  const belief = believed(table, 0);
  expect([1, 2, 3].map((seat) => monsterOdds(belief, seat))).toEqual([0.5, 0.5, 0].map((odds) => expect.closeTo(odds)));
});

describe('an alien', () => {
  test('knows the card that his fellow picked for both, and who the Cow is', () => {
    const draws = { alien: { do: 'share', group: 'any' } };
    const table = day('alien alien leader cow villager | villager hunter tanner', ['0 alien s2'], SILENT, { draws });
    const belief = believed(table, 1);
    expect([holds(belief, 2, 'leader'), holds(belief, 3, 'cow')]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  });

  test('who passed his card to the only other alien holds the other alien card', () => {
    const draws = { alien: { do: 'pass', direction: 'up' } };
    const table = day('alien synthetic-alien villager | villager hunter tanner', [], SILENT, { draws });
    expect(holds(believed(table, 0), 0, 'synthetic-alien')).toBeCloseTo(1);
  });

  test("knows that the Body Snatcher's victim is now one of them", () => {
    const draws = { ...IDLE, 'body-snatcher': { do: 'rob', group: 'next' } };
    const choices = ['1 body-snatcher s2'];
    const table = day('alien body-snatcher villager hunter | villager villager tanner', choices, SILENT, { draws });
    const belief = believed(table, 0);
    expect([1, 2, 3].map((seat) => monsterOdds(belief, seat))).toEqual([1, 1, 0].map((odds) => expect.closeTo(odds)));
  });
});

test('a center card that was turned up shows an Exposer in play, and belies whoever claims it', () => {
  const draws = { ...IDLE, exposer: { do: 'expose' } };
  const said = { ...SILENT, 1: plain('hunter') };
  const belief = onlooker(
    day('exposer alien villager villager | hunter alien villager', ['0 exposer c0'], said, { draws }),
  );
  expect(inPlay(belief, 'exposer')).toBeCloseTo(1);
  expect(monsterOdds(belief, 1)).toBeGreaterThan(0.95);
});

test('an Empath who tells wrongly whom a player pointed at is found out by that player', () => {
  const draws = { ...IDLE, empath: { do: 'point', group: [1], question: 'nicest' } };
  const odds = (target) => {
    const said = { 0: { role: 'empath', deeds: [{ kind: 'saw-pointing', by: 1, target }] } };
    const table = day('alien hunter villager villager | alien empath villager', ['1 empath s2'], said, { draws });
    return monsterOdds(believed(table, 1), 0);
  };
  expect(odds(2)).toBeLessThan(0.6);
  expect(odds(3)).toBeGreaterThan(0.95);
});

test('everyone follows a swap that the ripple forced, with nothing said', () => {
  const draws = { ...IDLE, ripple: { do: 'trade', seats: [2], group: [1] } };
  const table = day('leader alien villager villager | villager hunter tanner', ['2 ripple s1'], SILENT, { draws });
  expect(monsterOdds(believed(table, 0), 2)).toBeCloseTo(1);
});

describe('an announcement', () => {
  const DEAL = 'villager villager hunter alien | oracle villager tanner';
  const heard = (oracle, answer) =>
    onlooker(day(DEAL, [], SILENT, { draws: { ...IDLE, oracle }, announced: { oracle: answer } }));

  test('that the Oracle joined the aliens makes her one, unless she was turned down', () => {
    const join = { do: 'join', role: 'alien' };
    expect(monsterOdds(heard(join, 'yes'), 0)).toBeCloseTo(2 / 7, 1);
    expect(monsterOdds(heard({ ...join, refuse: true }, 'yes'), 0)).toBeCloseTo(1 / 7, 1);
  });

  test('of an even number points to the even seats, and leaves open whether anyone woke', () => {
    const belief = heard({ do: 'parity' }, 'even');
    expect(holds(belief, 1, 'oracle')).toBeGreaterThan(4 * holds(belief, 0, 'oracle'));
    expect(inPlay(belief, 'oracle')).toBeCloseTo(4 / 7, 1);
  });

  test('that the narrator would never make up shows that she is in play', () => {
    expect(inPlay(heard({ do: 'center' }, 'no'), 'oracle')).toBeGreaterThan(0.95);
    expect(inPlay(heard({ do: 'center' }, 'yes'), 'oracle')).toBeLessThan(0.6);
  });

  test('of a prophecy makes the foretold card likelier to be in play', () => {
    const deal = 'villager villager hunter werewolf | nostradamus villager tanner';
    const odds = (nostradamus) => inPlay(onlooker(day(deal, [], SILENT, { announced: { nostradamus } })), 'tanner');
    expect(odds('tanner')).toBeGreaterThan(odds('wolves') + 0.15);
  });

  test('is weighed by how often the narrator really makes it up', () => {
    const setup = setUp(cards('alien alien werewolf blob nostradamus seer villager villager'));
    const random = seededRandom(1);
    const told = Array.from({ length: 4000 }, () => makeUpAnnouncements(setup, random)!.nostradamus);
    for (const team of ['village', 'aliens', 'wolves', 'blob'] as const) {
      const share = told.filter((each) => each === team).length / told.length;
      expect(Math.abs(madeUpProphecyOdds(setup.deck, team) - share)).toBeLessThan(0.02);
    }
  });
});

test('the true deal, acted out from true stories, always fits what everyone heard and saw', () => {
  forAnyGame(({ night }, seed) => {
    const { seats, center } = night.deal;
    if (!night.setup.calls.some(({ variant }) => variant) || night.holders('artifact').length > 0) return;
    if (night.choices.some(({ answer }) => answer.length === 0)) return;
    const claims = night.setup.seats.map((seat) => truthIn(night, seat));
    const imagined = new ImaginedNight(mindOf(knowledgeAt(night, 0, { claims }), seed), { seats, center }, claims);
    expect(imagined.fit()).toBeGreaterThan(0);
    claims.forEach((claim, seat) => expect(bearsOut(truthIn(imagined.night, seat), claim)).toBe(true));
  }, 200);
});
