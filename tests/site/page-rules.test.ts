import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { randomMixedDeck } from '../../src/rules/deck/random-deck.js';
import { callsWith, drawsOf } from '../../src/rules/draws/drawn-calls.js';
import { isHunt, sideJoined } from '../../src/rules/draws/oracle-questions.js';
import { movesOf } from '../../src/rules/night/moves.js';
import { Night } from '../../src/rules/night/night.js';
import { playNight, randomChooser } from '../../src/rules/night/play.js';
import { dealCards, drawSetup } from '../../src/rules/night/setup.js';
import { pickOne } from '../../src/rules/random.js';
import type { PlayedGame } from '../../src/rules/record/record.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { endGame } from '../../src/rules/vote/judge.js';
import { linesToTell } from '../../src/script/announcements.js';
import { cuesOf } from '../../src/script/cues.js';
import { scriptFor } from '../../src/script/script.js';
import { asDeck, inOrder, WAKING_ROLES, type Card, type OwnRole } from '../../src/site/browser/deck/cards.js';
import { cardsIn, hashFor } from '../../src/site/browser/deck/link.js';
import { nightScript } from '../../src/site/browser/game/script.js';
import { drawNight, tapsAt } from '../../src/site/browser/game/told.js';
import {
  artifactsOnOffer,
  isComplete,
  marksOnOffer,
  rolesOnOffer,
  settle,
  surplusCard,
} from '../../src/site/browser/judge/dawn.js';
import { areAnswered, asTold, questionsFor } from '../../src/site/browser/judge/night-questions.js';
import { PAGE_LINES } from '../../src/site/voices.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { tellVote } from '../../src/telling/game.js';
import { cards } from '../rules/scene.js';

const OPTIONS = { ...DEFAULT_OPTIONS, nudge: true };
const SEEDED = { seed: 1, numRuns: 200 };
const anyOwnRole = fc.record(
  {
    name: fc.string({ unit: 'binary', minLength: 1, maxLength: 10 }),
    after: fc.constantFrom(null, ...WAKING_ROLES),
    line: fc.string({ unit: 'binary', maxLength: 20 }),
  },
  { noNullPrototype: true },
);
const anyDeck = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...ROLE_IDS), weight: 5 }, { arbitrary: anyOwnRole, weight: 1 }), {
    minLength: 6,
    maxLength: 15,
  })
  .map(inOrder);

describe('a link', () => {
  test('gives back any deck, also with a full stop or a bracket after it', () => {
    fc.assert(
      fc.property(anyDeck, fc.constantFrom('', '.', ')', '%20'), (deck, tail) => {
        expect(cardsIn(new URL(`https://example.com/${hashFor(deck)}${tail}`).hash)).toEqual(deck);
      }),
      SEEDED,
    );
  });

  test('that is cut anywhere gives no deck, and never another', () => {
    fc.assert(
      fc.property(anyDeck, (deck) => {
        const hash = hashFor(deck);
        for (let end = 1; end < hash.length; end++) expect(cardsIn(hash.slice(0, end))).toBeNull();
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  test('that was made before the Alien box opens the same deck', () => {
    const hash = '#cards=6&deck=werewolf+werewolf+seer+robber+curator+villager';
    expect(cardsIn(hash)).toEqual(cards('werewolf werewolf seer robber curator villager'));
  });

  test.each(['#cards=1&deck=seer', '#cards=6&deck=seer+seer+seer+seer+seer+constructor', '#cards=6&own=7', '#%'])(
    '%s is damaged',
    (hash) => {
      expect(cardsIn(hash)).toBeNull();
    },
  );
});

test('the page has every line that a night can say, whatever is drawn and answered', () => {
  fc.assert(
    fc.property(anyDeck, fc.nat(), fc.boolean(), (deck, seed, shortCalls) => {
      const { draws, announced } = drawNight(deck, seededRandom(seed));
      const script = nightScript(deck, draws, { ...OPTIONS, shortCalls });
      const lines = [...cuesOf(script, announced).flatMap((cue) => cue.lines), ...linesToTell(script)];
      expect(lines.filter((line) => !PAGE_LINES.includes(line))).toEqual([]);
    }),
    SEEDED,
  );
});

describe("a group's own role", () => {
  const own = (after: OwnRole['after'], name = 'OWN', line = 'Wink.'): OwnRole => ({ name, after, line });
  const order = (deck: Card[]) =>
    nightScript(
      deck,
      drawNight([...deck, ...cards('villager villager villager villager')], seededRandom(1)).draws,
      OPTIONS,
    )
      .map(
        ({ call, own, before, tells }) =>
          call ?? (tells && 'told') ?? (own === undefined ? before[0]!.replace('real.night.', '') : deck[own]!['name']),
      )
      .join(' ');

  test.each([
    [null, 'werewolf seer', 'opening OWN werewolf seer nudge dawn'],
    ['werewolf', 'werewolf seer', 'opening werewolf OWN seer nudge dawn'],
    ['minion', 'werewolf seer', 'opening werewolf OWN seer nudge dawn'],
    ['curator', 'werewolf seer', 'opening werewolf seer OWN nudge dawn'],
    ['cupid', 'werewolf seer', 'opening OWN werewolf seer nudge dawn'],
    ['doppelganger', 'doppelganger seer', 'opening doppelganger copy-only OWN seer nudge dawn'],
    ['insomniac', 'doppelganger insomniac', 'opening doppelganger insomniac doppelganger-insomniac OWN nudge dawn'],
    ['vampire', 'vampire seer', 'dusk vampire OWN marks opening seer nudge dawn'],
    [null, 'oracle seer', 'opening OWN oracle told seer nudge dawn'],
    ['oracle', 'oracle seer', 'opening oracle told OWN seer nudge dawn'],
    ['oracle', 'vampire oracle', 'dusk oracle told OWN vampire marks opening nudge dawn'],
    [
      'nostradamus',
      'nostradamus doppelganger',
      'opening doppelganger nostradamus told doppelganger-nostradamus OWN nudge dawn',
    ],
    ['curator', 'seer mortician', 'opening seer OWN mortician nudge dawn'],
    ['sentinel', 'vampire seer', 'dusk vampire marks opening OWN seer nudge dawn'],
  ] as const)('after %s, with %s, wakes in its place', (after, deck, expected) => {
    expect(order([...cards(deck), own(after)])).toBe(expected);
  });

  test('keeps its place among others, is called once for two cards, and sleeps if it has no line', () => {
    const deck = [own('drunk', 'B'), own('drunk', 'B'), own('robber', 'A'), own(null, 'C', ''), ...cards('seer')];
    expect(order(deck)).toBe('opening seer A B nudge dawn');
    expect(
      nightScript(deck, {}, OPTIONS)
        .slice(2, 4)
        .map(({ after }) => after),
    ).toEqual([['real.night.close'], ['real.night.close-all']]);
  });

  test("changes nothing else in the bot's script, and wakes only while all eyes are closed", () => {
    fc.assert(
      fc.property(anyDeck, fc.nat(), (deck, seed) => {
        const { draws, announced } = drawNight(deck, seededRandom(seed));
        const script = nightScript(deck, draws, OPTIONS);
        expect(script.filter(({ own }) => own === undefined)).toEqual(
          scriptFor({
            deck: asDeck(deck),
            options: OPTIONS,
            nightCalls: callsWith(asDeck(deck), draws),
            realCards: OPTIONS,
          }),
        );
        // An announcement, or a call that only tells its draw, leaves all eyes closed.
        const onlyTells = ({ position, lines }) => {
          const { call, tells, after } = script[position]!;
          return (call || tells) && after.length === 0 && !/real\.wake\.(oracle|dopp)|close/.test(lines.join());
        };
        const cues = cuesOf(script, announced).filter((cue) => !onlyTells(cue));
        cues.forEach(({ position, beat }, index) => {
          if (script[position]!.own !== undefined && beat === 'call')
            expect(cues[index - 1]!.lines.join()).toMatch(/close|opening|dusk/);
        });
      }),
      SEEDED,
    );
  });

  test('has a button of its own for Nostradamus, and foretells the village', () => {
    const deck = [...cards('alpha-wolf nostradamus nostradamus'), own(null), own(null), own(null)];
    expect(tapsAt({ cards: deck, draws: {} }, 'nostradamus')).toEqual([
      ...cards('werewolf alpha-wolf nostradamus').map((card) => ({ tap: { card }, card })),
      { tap: { card: 'villager' }, card: own(null) },
    ]);
  });

  test('is judged as the role that it is said to count as', () => {
    const yeti = own(null);
    const seats = [
      { card: yeti, countsAs: 'werewolf', vote: 1 },
      { card: 'seer', vote: 0 },
      { card: 'villager', vote: 0 },
    ] as const;
    expect(
      settle(seats, [yeti, ...cards('seer villager villager villager drunk')], { draws: {} }).outcome,
    ).toMatchObject({
      verdict: 'village',
      winners: [1, 2],
    });
  });
});

describe('from the cards at dawn and the votes alone, the page judges as the bot does', () => {
  /** Each by the place that it was dealt to. */
  function snatchedIn({ night }: PlayedGame) {
    const table = new Night(night.setup, night.deal);
    const moves = movesOf(night).filter(({ token }) => !token);
    return night.facts.flatMap((fact) => {
      const [first, ...others] = moves.find((move) => move.fact === fact)?.ring ?? [];
      for (const other of others) table.swap(first!, other);
      return fact.deed.kind === 'stamped' ? table.originOf(fact.seat) : [];
    });
  }

  function expectSameResult(played: PlayedGame) {
    const { night, votes, outcome } = played;
    const { deck } = night.setup;
    const snatchedCards = snatchedIn(played);
    const seats = night.setup.seats.map((seat) => {
      const [card, role] = [night.cardAt(seat), night.cardRoleAt(seat)];
      const [mark, artifact] = [night.faceAt(seat, 'mark')!, night.faceAt(seat, 'artifact')];
      const snatched = snatchedCards.includes(night.originOf(seat));
      const offered = rolesOnOffer({ card, snatched }, deck);
      // The page stamps a copy of a joined Oracle by itself.
      const countsAs = offered.length === 0 ? undefined : offered.includes(role) ? role : 'oracle';
      expect([undefined, ...offered]).toContain(countsAs);
      expect(['clarity', ...marksOnOffer(deck)]).toContain(mark);
      expect([undefined, ...artifactsOnOffer(deck)]).toContain(artifact);
      return { card, countsAs, snatched, mark, artifact, vote: votes[seat] };
    });
    expect([seats.every((seat) => isComplete(seat, deck)), surplusCard(seats, deck)]).toEqual([true, undefined]);
    const { announced } = night;
    const draws = drawsOf(night.setup.calls);
    const settled = settle(seats, deck, { draws, announced });
    const bySeat = (items) => items.map((item) => JSON.stringify(item)).sort();
    const comparable = (each) => ({ ...each, deaths: each.dead, bars: bySeat(each.bars) });
    expect(comparable(settled.outcome)).toEqual(comparable(outcome));

    const questions = questionsFor(deck);
    const answers = {
      oracle: draws.oracle && (isHunt(announced) ? 'hunt' : (sideJoined(draws.oracle, announced) ?? 'unchanged')),
      prophecy: announced?.nostradamus,
      blob: draws.blob,
      doubled: draws.ripple?.do === 'double-vote' ? draws.ripple.seats : [],
    } as const;
    for (const key of ['oracle', 'prophecy', 'blob'])
      if (answers[key]) expect(questions[key]).toContainEqual(answers[key]);
    expect(areAnswered(questions, answers)).toBe(true);
    const asked = settle(seats, deck, asTold(answers));
    expect(asked.outcome).toEqual(settled.outcome);

    const naming = { language: LANGUAGES[votes.length % LANGUAGES.length]!, seat: String, role: String };
    expect(tellVote(settled, naming).headline).toBe(tellVote(played, naming).headline);
    expect(tellVote(asked, naming)).toEqual(tellVote(settled, naming));
  }

  test('in the worked games', () => {
    const games = ['worked', 'vampire', 'alien'].flatMap((file) =>
      readFileSync(new URL(`../rules/${file}-games.jsonl`, import.meta.url), 'utf8')
        .trim()
        .split('\n'),
    );
    expect(games.length).toBeGreaterThan(50);
    for (const game of games) expectSameResult(replayRecord(parseRecord(JSON.parse(game))));
  });

  test('in 2,000 random games with cards of every box', () => {
    const random = seededRandom(1);
    for (let game = 0; game < 2000; game++) {
      const setup = drawSetup(randomMixedDeck(3 + random(8), random), random);
      const night = playNight(setup, dealCards(setup, random), randomChooser(random));
      expectSameResult(
        endGame(
          night,
          setup.seats.map((seat) => pickOne([null, ...setup.seats.filter((other) => other !== seat)], random)),
        ),
      );
    }
  });
});
