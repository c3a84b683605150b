import { expect, test } from 'vitest';
import { PASS } from '../../src/rules/night/question.js';
import { Turn } from '../../src/rules/night/turn.js';
import { scene } from './scene.js';

function awake() {
  const { night } = scene('curator seer robber | werewolf hunter villager', ['0 curator s1 claw']);
  const turn = new Turn(night, night.setup.calls[0]!, 2, { choose: () => PASS, draw: (left) => left[0]! });
  return { night, turn, last: () => night.facts.at(-1)!.deed };
}

test('a token replaces the one of its kind, and one placed unseen is not told to its giver', () => {
  const { night, turn, last } = awake();
  turn.place('artifact', 1, 'cudgel');
  expect(night.tokens).toEqual([{ token: 'artifact', seat: 1, face: 'cudgel' }]);
  expect(last()).toEqual({ kind: 'placed', token: 'artifact', target: 1 });
});

test('a token that is moved acts on its new holder, and shows its face only to who inspects it', () => {
  const { night, turn, last } = awake();
  turn.swapTokens('artifact', 1, 2);
  expect(night.roles()).toEqual(['curator', 'seer', 'werewolf']);
  expect(last()).toEqual({ kind: 'moved', token: 'artifact', seats: [1, 2] });
  turn.inspect('artifact', 2);
  expect(last()).toEqual({ kind: 'inspected', token: 'artifact', target: 2, face: 'claw' });
});
