import { describe, expect, test } from 'vitest';
import { coach } from '../../src/computer/coach/coach.js';
import { boardOdds, EFFORT } from '../../src/computer/coach/odds.js';
import { mindOf, onlookerBelief } from '../../src/computer/reasoning/belief.js';
import { moodOf } from '../../src/computer/voting/target.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { emptyBoard } from '../../src/rules/day/board.js';
import type { Board } from '../../src/rules/day/knowledge.js';
import { usesAlienRules } from '../../src/rules/deck/boxes.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { Night } from '../../src/rules/night/night.js';
import { dealCards, setUp } from '../../src/rules/night/setup.js';
import { pickOne } from '../../src/rules/random.js';
import { boardIn, recordedBoard } from '../../src/rules/record/recorded-board.js';
import { LIARS, type Day } from '../../tools/coach/liars.js';
import { PRESET_TABLES } from '../../tools/coach/tables.js';
import { posted, TALKS } from '../../tools/coach/talk.js';
import { knowledgeAt } from '../computer/table.js';
import { forAnyGame } from '../rules/scene.js';

/** The Alien box's draws go by the seats' numbers, so they set seats apart by right. */
const isRound = ({ deck }) => !usesAlienRules(deck);
const spreadOf = (odds: readonly number[]) => Math.max(...odds) - Math.min(...odds);
/** The most that any player's odds differ, if the second table sits `by` seats further round. */
const shiftOf = (odds: readonly number[], others: readonly number[], by = 0) =>
  Math.max(...odds.map((each, seat) => Math.abs(each - others[(seat + by) % odds.length]!)));

/** Everyone moves `by` seats on, with their cards and tokens. The claims are renumbered as one would in a record. */
function moved({ night, board }: Day, by: number): Day {
  const { seats } = night.setup;
  const on = (seat: number) => (seat + by) % seats.length;
  const bySeat = <T>(list: readonly T[]) => [...list.slice(-by), ...list.slice(0, -by)];
  const cards = night.cards();
  const table = new Night(night.setup, { ...cards, seats: bySeat(cards.seats) });
  for (const token of night.tokens) table.place({ ...token, seat: on(token.seat) });
  const claims = JSON.parse(JSON.stringify(recordedBoard(board).claims), (_, value) => {
    if (typeof value === 'number') return on(value);
    return /^[sm]\d$/.test(value) && typeof value === 'string' ? value[0]! + on(Number(value[1])) : value;
  });
  return { night: table, board: boardIn({ claims: bySeat(claims) }, seats) };
}

describe('with nothing public', () => {
  test('all seats get the same odds, and nobody is pointed at, in every preset without Alien cards at every head count', () => {
    for (const { name, setup } of PRESET_TABLES.filter((table) => isRound(table.setup))) {
      const night = new Night(setup, dealCards(setup, seededRandom(1)));
      const { enemyOdds, outlook, keyClaim } = coach(night, emptyBoard(setup.seats), []);
      expect([name, spreadOf(enemyOdds), outlook.kind, keyClaim]).toEqual([name, 0, 'too-few-claims', null]);
    }
  });

  test('the sample itself favours no seat, in any deck without Alien cards', () => {
    forAnyGame(({ night: { setup, deal } }, seed) => {
      if (!isRound(setup)) return;
      const belief = onlookerBelief(mindOf(knowledgeAt(new Night(setup, deal), 0), seed), 4000);
      expect(spreadOf(moodOf(belief, setup.seats).monsterOdds)).toBeLessThan(0.1);
    }, 50);
  });
});

describe('turning a board round the table', () => {
  test('turns the odds with it, in any deck without Alien cards', () => {
    forAnyGame(({ night: { setup } }, seed) => {
      if (!isRound(setup)) return;
      const random = seededRandom(seed);
      const { night, board: said } = LIARS.careful(setup, random);
      const heard: Board = posted(said, pickOne(TALKS, random), random);
      const by = 1 + random(setup.seats.length - 1);
      const [here, there] = [setup.seats.length, by].map((turn) => moved({ night, board: heard }, turn));
      const [odds, others] = [here!, there!].map((day) => boardOdds(day.night, day.board, 4).enemyOdds);
      expect(shiftOf(odds!, others!, by)).toBeLessThan(0.01);
    }, 90);
  });

  // The turn above is exact by design, so it would hide a sample that is mostly chance.
  test('hides no large error: another seed gives about the same odds in most games', () => {
    const random = seededRandom(1);
    const shifts = Array.from({ length: 48 }, (_, game) => {
      const preset = (['classic', 'mixed', 'first-vampire'] as const)[game % 3]!;
      const { night, board } = LIARS.careful(setUp(fixedDeck(preset, 7)!), random);
      const heard = posted(board, TALKS[game % TALKS.length]!, random);
      const [odds, others] = [1, 2].map((seed) => boardOdds(night, heard, EFFORT.odds, seed).enemyOdds);
      return shiftOf(odds!, others!);
    });
    expect(shifts.filter((shift) => shift <= 0.1).length / shifts.length).toBeGreaterThanOrEqual(0.85);
  });
});
