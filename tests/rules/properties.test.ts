import { describe, expect, test } from 'vitest';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { stepsOf } from '../../src/rules/night/calls.js';
import { playNight } from '../../src/rules/night/play.js';
import { foreseenQuestion } from '../../src/rules/night/foresight.js';
import { movesOf } from '../../src/rules/night/moves.js';
import { markPlace } from '../../src/rules/places.js';
import { isLegal, one, randomAction } from '../../src/rules/night/question.js';
import { shuffled } from '../../src/rules/random.js';
import { recordOf } from '../../src/rules/record/record.js';
import { ROLES } from '../../src/rules/roles/registry.js';
import { dealCards } from '../../src/rules/night/setup.js';
import { TOKENS } from '../../src/rules/tokens/registry.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { anyGame, forAnyGame, idleChooser } from './scene.js';

const isTap = ({ deed }) => deed.circle === 'things';

describe('in any game', () => {
  test('no card is made or lost, every move is told, and a card stays where it was shielded or turned up', () => {
    forAnyGame(({ night }) => {
      const places = [...night.setup.seats, ...night.setup.center];
      expect(new Set(places.map((place) => night.originOf(place)))).toEqual(new Set(places));
      night.facts.forEach(({ deed }, index) => {
        if (deed.kind !== 'placed' || !['shield', 'face-up'].includes(deed.token)) return;
        const later = movesOf(night).filter(({ fact, token }) => !token && night.facts.indexOf(fact) > index);
        expect(later.flatMap(({ ring }) => ring)).not.toContain(deed.target);
        if (deed.token === 'shield') expect(night.faceAt(deed.target, 'artifact')).toBeUndefined();
      });
      const traced = new Map(places.map((place) => [place, place]));
      for (const { ring, token } of movesOf(night)) {
        const before = ring.map((place) => traced.get(place)!);
        if (!token) ring.forEach((place, index) => traced.set(place, before.at(index - 1)!));
      }
      expect([...traced.values()]).toEqual(places.map((place) => night.originOf(place)));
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
        playNight(setup, deal, idleChooser(seededRandom(seed)), setup.calls.slice(0, calls)).choices;
      setup.calls.forEach((call, index) => {
        const made = choicesAfter(index + 1).slice(choicesAfter(index).length);
        const bySeat = setup.seats.map((seat) => made.filter(({ question }) => question.seat === seat).length);
        expect(Math.max(...bySeat)).toBeLessThanOrEqual(stepsOf(call, setup.deck));
      });
    }, 300);
  });

  test('a question is as it was foreseen, unless a token in sight or other players awake narrow it', () => {
    let [compared, bites] = [0, 0];
    forAnyGame(({ night: { setup, deal } }, seed) => {
      const upTo = (calls: number) =>
        playNight(setup, deal, idleChooser(seededRandom(seed)), setup.calls.slice(0, calls));
      setup.calls.forEach((call, index) => {
        const [before, after] = [upTo(index), upTo(index + 1)];
        const asked = after.choices.slice(before.choices.length);
        const inSight = before.tokens.some(({ token }) => TOKENS[token].sign) || before.exposed.length > 0;
        for (const seat of setup.seats) {
          const facts = before.factsOf(seat);
          const foreseen = foreseenQuestion(setup, { seat, card: deal.seats[seat]!, facts }, call);
          const real = asked.find(({ question }) => question.seat === seat);
          const company = after
            .factsOf(seat)
            .slice(facts.length)
            .flatMap(({ deed }) => (deed.kind === 'met' ? deed.seats : []));
          const isPartnerAsleep = call.variant?.seats?.some((named) => before.frightened.includes(named));
          const takesFewer = real && foreseen && real.question.options[0].count < foreseen.options[0].count;
          if (takesFewer) expect(inSight).toBe(true);
          else if (real && !isPartnerAsleep) expect(foreseen && isLegal(foreseen, real.answer)).toBe(true);
          if (!inSight && !isPartnerAsleep && company.length === 0) expect(foreseen).toEqual(real?.question);
          if (real) compared++;
          if (!real || call.id !== 'vampire') continue;
          const prey = foreseen!.options[0]!.from.filter((mark) => !company.map(markPlace).includes(mark));
          expect(real.question).toEqual({ ...foreseen, options: [one(prey)] });
          if (company.length > 0) bites++;
        }
      });
    }, 300);
    expect(compared).toBeGreaterThan(500);
    expect(bites).toBeGreaterThan(10);
  });

  test('a tap is felt by its target alone, and the bite is seen by the other vampires and Renfield alone', () => {
    let [taps, witnesses] = [0, 0];
    forAnyGame(({ night }) => {
      const { facts, setup } = night;
      const given = facts.flatMap(({ seat, deed }) => (deed.kind === 'tapped' ? [[deed.target, [seat]]] : []));
      expect(facts.filter(isTap).map(({ seat, deed }) => [seat, deed.seats])).toEqual(given);

      const bite = facts.find(({ call, deed }) => call === 'vampire' && deed.kind === 'placed');
      const watchers = setup.seats.filter(
        (seat) => bite && seat !== bite.seat && ROLES[night.wakingRole(seat)].team === 'vampires',
      );
      const seen = facts.filter(({ deed }) => deed.kind === 'witnessed').toSorted((a, b) => a.seat - b.seat);
      expect(seen.map(({ seat, deed }) => [seat, deed])).toEqual(
        watchers.map((seat) => [seat, { ...bite!.deed, kind: 'witnessed' }]),
      );
      taps += given.length;
      witnesses += seen.length;
    });
    expect(Math.min(taps, witnesses)).toBeGreaterThan(30);
  });
});

/**
 * Two nights of one deck, in which one seat has the same card and makes the same choices. Where that seat's facts
 * first differ, the difference must be in something that it was looking at. A tap, a pointing finger, or a copy who comes
 * to meet it, is another player's doing, and must change nothing else that it learns.
 */
test('what a seat learns never depends on what it did not see', () => {
  const withoutSights = (deed) => ({
    ...deed,
    ...('card' in deed && { card: 0 }),
    ...('face' in deed && { face: 0 }),
    ...('seats' in deed && { seats: 0 }),
    ...('found' in deed && { found: 0 }),
    ...(deed.kind === 'witnessed' && { target: 0 }),
  });
  const isVisit = (fact) =>
    isTap(fact) ||
    fact.deed.kind === 'saw-pointing' ||
    (fact.call === 'doppelganger-apprentice-assassin' && fact.deed.circle === 'apprentices');
  let sameNights = 0;
  for (let seed = 0; seed < 4500; seed++) {
    const { setup, deal } = anyGame(seed, 3 + (seed % 3)).night;
    const random = seededRandom(seed);
    let other = dealCards(setup, random);
    while (other.seats[0] !== deal.seats[0]) other = dealCards(setup, random);

    const [first, second] = [deal, { ...other, madeUp: deal.madeUp }].map((each) => {
      const own = seededRandom(-seed);
      const rest = idleChooser(random);
      const night = playNight(setup, each, {
        ...rest,
        choose: (question) => (question.seat === 0 ? randomAction(question, own) : rest.choose(question)),
      });
      const facts = night.factsOf(0).filter((fact) => !isVisit(fact));
      const hasCardUp = night.exposed.length + night.holders('face-up').length > 0;
      const isStopped = hasCardUp || night.frightened.length > 0;
      return { facts, isStopped, choices: night.choices.filter(({ question }) => question.seat === 0) };
    });
    const length = Math.max(first!.facts.length, second!.facts.length);
    const fork = [...Array(length).keys()].find(
      (at) => JSON.stringify(first!.facts[at]) !== JSON.stringify(second!.facts[at]),
    );
    // The last calls wake players to a table on which cards may lie face up, or a named partner sleeps.
    const isLate = (fact) =>
      /exposer|mortician|ripple/.test(fact?.call ?? '') && (first!.isStopped || second!.isStopped);
    if (fork === undefined) {
      sameNights++;
      if (first!.facts.some(isLate)) continue;
      // A card left up and an artifact lie on the table, in sight of a Doppelgänger who is called after them.
      if (!first!.facts.some(({ call }) => /-(revealer|curator)/.test(call)))
        expect(first!.choices).toEqual(second!.choices);
      continue;
    }
    const [a, b] = [first!.facts[fork], second!.facts[fork]];
    if ([a, b].some((fact) => fact?.deed.kind === 'noticed' || /-(revealer|curator)/.test(fact?.call ?? ''))) continue;
    if ([a, b].some(isLate)) continue;
    if (a?.call === 'vampire' && a.deed.kind !== b?.deed.kind) {
      // Among the same company, the vampires see which of them bites.
      expect(first!.facts[fork - 1]?.deed.seats).not.toEqual([]);
      expect([a.deed.kind, b?.deed.kind].sort()).toEqual(['placed', 'witnessed']);
      continue;
    }
    expect(['looked', 'met', 'found', 'inspected', 'witnessed', 'sensed']).toContain(a?.deed.kind);
    expect(withoutSights(a!.deed)).toEqual(withoutSights(b!.deed));
  }
  expect(sameNights).toBeGreaterThan(1000);
});
