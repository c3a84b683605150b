import { expect, test } from 'vitest';
import { takeTurn } from '../../src/computer/turn.js';
import { vote } from '../../src/computer/vote.js';
import { emptyBoard } from '../../src/rules/day/board.js';
import { knowledgeOf } from '../../src/rules/day/knowledge.js';
import { callsWith } from '../../src/rules/draws/drawn-calls.js';
import { playNight } from '../../src/rules/night/play.js';
import { setUp } from '../../src/rules/night/setup.js';
import { cards } from '../rules/scene.js';
import { tableBody } from '../discord/bodies.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { shuffled } from '../../src/rules/random.js';
import type { Move } from '../../src/table/input.js';
import { ROUNDS } from '../../src/table/day/rounds.js';
import { MINUTE } from '../../src/lib/time.js';
import { ComputerDay } from '../computer/day.js';

const dealOf = (seed: number) => shuffled(fixedDeck('chaos', 5)!, seededRandom(seed));

test('computers who say the same get their turns, and are shown and announced, at the same times, whatever the deal', () => {
  for (let seed = 1; seed <= 4; seed++) {
    const said: Move[] = [];
    const play = (deal: number, scripted: (move: Move) => Move) => {
      const day = new ComputerDay(dealOf(deal), 1, { seed });
      const move = day.move.bind(day);
      const shown: string[] = [];
      day.move = (seat, made) => {
        const refusal = move(seat, made.type === 'speak' ? scripted(made) : made);
        shown.push(`${day.now} ${JSON.stringify(tableBody(day.view))}`);
        return refusal;
      };
      day.pass(MINUTE).claim(0, 'seer').pass(MINUTE);
      return { shown, turns: day.turns, spoken: day.spoken };
    };
    const first = play(seed, (move) => (said.push(move), move));
    expect(first.turns.length).toBeGreaterThan(12);
    expect(play(seed + 100, () => said.shift()!)).toEqual(first);
  }
});

test("a liar's reasons and opinions are those of a player whose claim is true", () => {
  let lies = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const day = new ComputerDay(dealOf(seed), 1, { seed }).pass(MINUTE);
    for (const seat of [1, 2, 3, 4]) {
      const own = day.seat(seat).knowledge;
      const claim = own.board.claims[seat]!;
      if (claim.role === own.card) continue;
      const facts = claim.deeds.map((deed) => ({ seat, deed }));
      const honest = { ...own, card: claim.role, facts } as unknown as typeof own;
      const [lied, told] = [own, honest].map((knowledge) => takeTurn(knowledge, ROUNDS.reply, seed));
      if (lied!.claim || told!.claim || lied!.suspect !== told!.suspect) continue;
      expect(lied!.remarks).toEqual(told!.remarks);
      lies++;
    }
  }
  expect(lies).toBeGreaterThan(4);
});

test('a computer knows and does the same whether the Oracle answered or the narrator made it up', () => {
  const draws = { alien: { do: 'none' }, oracle: { do: 'join', role: 'alien' } } as const;
  const deck = cards('oracle alien alien villager villager hunter');
  const setup = setUp(deck, true, callsWith(deck, draws));
  const seenBy = (seats: string, center: string, madeUp: 'yes' | 'no') => {
    const deal = { seats: cards(seats), center: cards(center), madeUp: { oracle: { answer: madeUp } } };
    const night = playNight(setup, deal, { choose: () => ['yes'], draw: (from) => from[0]! });
    const knowledge = knowledgeOf(night, 0, emptyBoard(setup.seats));
    return [knowledge, takeTurn(knowledge, ROUNDS.stand, 1), vote(knowledge, 1)];
  };
  const answered = seenBy('alien oracle villager', 'alien villager hunter', 'no');
  expect(seenBy('alien hunter villager', 'alien villager oracle', 'yes')).toEqual(answered);
  expect(seenBy('alien hunter villager', 'alien villager oracle', 'no')).not.toEqual(answered);
});
