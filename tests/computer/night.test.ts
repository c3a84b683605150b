import { expect, test } from 'vitest';
import { act } from '../../src/computer/act.js';
import { knowledgeOf } from '../../src/rules/day/knowledge.js';
import { Night } from '../../src/rules/night/night.js';
import { targetCode } from '../../src/rules/places.js';
import { playOut } from '../../src/rules/night/play.js';
import { scene } from '../rules/scene.js';

/** Every answer that a computer in seat 0 gives to its last question of that night, over many seeds. */
function answersIn(deal: string, choices: string[]): string[] {
  const played = scene(deal, choices).night;
  const night = new Night(played.setup, played.deal);
  const left = [...played.choices];
  let answers: string[] = [];
  playOut(night, {
    choose(question) {
      const answerWith = (seed: number) => act(knowledgeOf(night, 0, null), question, seed).map(targetCode);
      if (question.seat === 0) answers = Array.from({ length: 60 }, (_, seed) => answerWith(seed).sort().join(' '));
      return left.shift()!.answer;
    },
    draw: () => 'void',
  });
  return [...new Set(answers)].sort();
}

test.each([
  ['a Copycat takes any center card', 'copycat seer robber', ['0 copycat c1'], ['c0', 'c1', 'c2']],
  ['a vampire bites any stranger', 'master vampire seer robber', ['0 vampire m2'], ['m2', 'm3']],
  ['the Count spares the bitten', 'count seer robber', ['0 vampire m1', '0 count m2'], ['m2']],
  ['the Diseased infects either neighbour', 'diseased seer robber hunter', ['0 diseased m1'], ['m1', 'm3']],
  ['Cupid stays out of love', 'cupid seer robber', [], ['m1 m2']],
  ['a copy of Cupid stays out of love too', 'doppelganger cupid seer', ['0 doppelganger s1'], ['m1 m2']],
  ['the Instigator makes a traitor of another, or of nobody', 'instigator seer robber', [], ['', 'm1', 'm2']],
  ['a copy of the Priest leaves the Priest to himself', 'doppelganger priest seer', ['0 doppelganger s1'], ['m2']],
  ['the Assassin marks another', 'assassin seer robber', ['0 assassin m1'], ['m1', 'm2']],
  ['so does a lone Apprentice', 'apprentice-assassin seer robber', ['0 apprentice-assassin m1'], ['m1', 'm2']],
  ['the Thing taps either neighbour', 'thing seer robber hunter', [], ['s1', 's3']],
  [
    'a Marksman does not look at his lover’s mark',
    'marksman cupid seer robber',
    ['1 cupid m0 m2', '0 marksman s1'],
    ['m3'],
  ],
  ['a Pickpocket does not trade love for love', 'pickpocket cupid seer', ['1 cupid m0 m2'], ['m1']],
  ['a bitten Pickpocket passes the bite on', 'pickpocket vampire seer', ['1 vampire m0'], ['m1', 'm2']],
  ['a Pickpocket keeps the disease', 'pickpocket diseased seer', ['1 diseased m0'], ['']],
  ['a Marksman with the disease still looks', 'marksman diseased seer', ['1 diseased m0'], ['m1', 'm2']],
  ['a Gremlin swaps others’ cards or marks', 'gremlin vampire seer', ['1 vampire m2'], ['m1 m2', 's1 s2']],
  ['a bitten Gremlin passes the bite on', 'gremlin vampire seer', ['1 vampire m0'], ['m0 m1', 'm0 m2']],
  ['a Gremlin passes treason on', 'gremlin instigator seer', ['1 instigator m0'], ['m0 m1', 'm0 m2']],
  ['a Gremlin in love leaves his own seat alone', 'gremlin cupid seer', ['1 cupid m0 m2'], ['m1 m2', 's1 s2']],
  ['a Gremlin swaps cards where all marks are clear', 'gremlin priest seer', [], ['s1 s2']],
])('%s', (_, seats, choices, answers) => {
  expect(answersIn(`${seats} | werewolf villager villager`, choices)).toEqual(answers);
});

test('a Copycat who is a bitten Gremlin passes the bite on', () => {
  const deal = 'copycat vampire seer | gremlin villager villager';
  expect(answersIn(deal, ['0 copycat c0', '1 vampire m0'])).toEqual(['m0 m1', 'm0 m2']);
});
