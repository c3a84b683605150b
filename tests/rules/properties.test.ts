import { describe, expect, test } from 'vitest';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { stepsOf } from '../../src/rules/calls.js';
import { playNight } from '../../src/rules/play.js';
import { foreseenQuestion } from '../../src/rules/foresight.js';
import { isLegal, randomAction } from '../../src/rules/question.js';
import { shuffled } from '../../src/rules/random.js';
import { recordOf } from '../../src/rules/record.js';
import { dealCards } from '../../src/rules/setup.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { anyGame, forAnyGame, idleChooser } from './scene.js';

describe('in any game', () => {
  test('no card is made or lost, and a shielded card stays where it was', () => {
    forAnyGame(({ night }) => {
      const places = [...night.setup.seats, ...night.setup.center];
      expect(new Set(places.map((place) => night.originOf(place)))).toEqual(new Set(places));
      for (const seat of night.holders('shield'))
        expect([night.originOf(seat), night.faceAt(seat, 'artifact')]).toEqual([seat, undefined]);
    });
  });

  test('the record gives the same game again, with its entries in any order', () => {
    forAnyGame((played, seed) => {
      const record = recordOf(played, []);
      const text = JSON.stringify({ ...record, night: shuffled(record.night, seededRandom(seed)) });
      const again = replayRecord(parseRecord(JSON.parse(text)));
      expect([again.night.facts, again.night.roles(), again.night.tokens, again.outcome]).toEqual([
        played.night.facts,
        played.night.roles(),
        played.night.tokens,
        played.outcome,
      ]);
    });
  });

  test('a call leaves time for every choice that one player makes in it', () => {
    forAnyGame(({ night: { setup, deal } }, seed) => {
      const choicesAfter = (calls: number) =>
        playNight(setup, deal, idleChooser(seededRandom(seed)), setup.calls.slice(0, calls)).choices.length;
      setup.calls.forEach((call, index) => {
        expect(choicesAfter(index + 1) - choicesAfter(index)).toBeLessThanOrEqual(stepsOf(call, setup.deck));
      });
    }, 300);
  });

  test('a question is as it was foreseen, unless a token or other players awake narrow it', () => {
    let compared = 0;
    forAnyGame(({ night: { setup, deal } }, seed) => {
      const upTo = (calls: number) =>
        playNight(setup, deal, idleChooser(seededRandom(seed)), setup.calls.slice(0, calls));
      setup.calls.forEach((call, index) => {
        const before = upTo(index);
        const asked = upTo(index + 1).choices.slice(before.choices.length);
        const tokens = before.tokens.length > 0;
        const pack =
          /vampire|count|apprentice-assassin/.test(call.id) ||
          (/wolf/.test(call.id) && setup.seats.filter((seat) => /wolf/.test(before.wakingRole(seat))).length > 1);
        for (const seat of setup.seats) {
          const foreseen = foreseenQuestion(
            setup,
            { seat, card: deal.seats[seat]!, facts: before.factsOf(seat) },
            call,
          );
          const real = asked.find(({ question }) => question.seat === seat);
          if (real) expect(foreseen && isLegal(foreseen, real.answer)).toBe(true);
          if (!tokens && !pack) expect(foreseen).toEqual(real?.question);
          if (real) compared++;
        }
      });
    }, 300);
    expect(compared).toBeGreaterThan(500);
  });
});

/**
 * Two nights of one deck, in which one seat has the same card and makes the same choices. Where that seat's facts
 * first differ, the difference must be in something that it was looking at.
 */
test('what a seat learns never depends on what it did not see', () => {
  const withoutSights = (deed: object) => ({
    ...deed,
    ...('card' in deed && { card: 0 }),
    ...('face' in deed && { face: 0 }),
    ...('seats' in deed && { seats: 0 }),
  });
  let sameNights = 0;
  for (let seed = 0; seed < 4500; seed++) {
    const { setup, deal } = anyGame(seed, 3 + (seed % 3)).night;
    const random = seededRandom(seed);
    let other = dealCards(setup, random);
    while (other.seats[0] !== deal.seats[0]) other = dealCards(setup, random);

    const [first, second] = [deal, other].map((each) => {
      const own = seededRandom(-seed);
      const rest = idleChooser(random);
      const night = playNight(setup, each, {
        ...rest,
        choose: (question) => (question.seat === 0 ? randomAction(question, own) : rest.choose(question)),
      });
      return { facts: night.factsOf(0), choices: night.choices.filter(({ question }) => question.seat === 0) };
    });
    const length = Math.max(first!.facts.length, second!.facts.length);
    const fork = [...Array(length).keys()].find(
      (at) => JSON.stringify(first!.facts[at]) !== JSON.stringify(second!.facts[at]),
    );
    if (fork === undefined) {
      sameNights++;
      // A card left up and an artifact lie on the table, in sight of a Doppelgänger who is called after them.
      if (!first!.facts.some(({ call }) => /-(revealer|curator)/.test(call)))
        expect(first!.choices).toEqual(second!.choices);
      continue;
    }
    const [a, b] = [first!.facts[fork], second!.facts[fork]];
    if ([a, b].some((fact) => fact?.deed.kind === 'noticed' || /-(revealer|curator)/.test(fact?.call ?? ''))) continue;
    // Others decide whether the seat is tapped, and which vampire bites whom.
    const isDoneToSeat = (fact) =>
      fact?.deed.circle === 'things' ||
      fact?.deed.kind === 'witnessed' ||
      fact?.call === 'doppelganger-apprentice-assassin';
    if ([a, b].some(isDoneToSeat)) continue;
    expect(['looked', 'met', 'found', 'inspected']).toContain(a?.deed.kind);
    expect(withoutSights(a!.deed)).toEqual(withoutSights(b!.deed));
  }
  expect(sameNights).toBeGreaterThan(1000);
});
