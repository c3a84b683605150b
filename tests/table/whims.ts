import { rolesIn } from '../../src/rules/deck/deck.js';
import { randomAction } from '../../src/rules/night/question.js';
import { pickOne, shuffled, type Random } from '../../src/rules/random.js';
import type { Move } from '../../src/table/input.js';
import type { TableScene } from './scene.js';

/** Something that a player might do at night, from what their own panel offers. */
export function nightWhim(scene: TableScene, seat: number, random: Random): Move {
  const night = scene.seat(seat).night!;
  const prompt = night.shown;
  const roll = random(12);
  if (!prompt || roll === 0) return { type: 'knock' };
  if (roll === 1) return { type: 'choose', key: prompt.key, answer: [] };
  if (roll === 2) return { type: 'focus', key: pickOne(night.prompts, random).key };
  if (roll === 3) return { type: 'unpick' };
  return { type: 'pick', key: prompt.key, target: randomAction(prompt.question, random)[0]! };
}

/** Something that a player might say by day. It takes no account of their card. */
export function dayWhim(scene: TableScene, seat: number, random: Random): Move {
  const { draft } = scene.seat(seat);
  if (!draft?.next || random(8) === 0) {
    const heads = scene.table.players.length;
    if (random(4) === 0)
      return { type: 'pin', target: random(heads), role: pickOne([null, ...scene.table.deck], random) };
    return random(3) === 0
      ? { type: 'suspect', target: random(heads) }
      : { type: 'draft-claim', role: pickOne(rolesIn(scene.table.deck), random) };
  }
  const { next, step } = draft;
  if (next.kind === 'card') return { type: 'tell', step, reply: pickOne(next.cards, random) };
  if (next.kind === 'face') return { type: 'tell', step, reply: pickOne([[], ...next.faces], random) };
  if (next.kind === 'choice') return { type: 'tell', step, reply: randomAction(next.question, random) };
  if (next.kind === 'sense') return { type: 'tell', step, reply: [pickOne(['yes', 'no'] as const, random)] };
  const most = next.kind === 'company' ? next.most : 1;
  return { type: 'tell', step, reply: shuffled(next.from, random).slice(0, random(most + 1)) };
}

export function voteWhim(scene: TableScene, seat: number, random: Random): Move {
  const heads = scene.table.players.length;
  return { type: 'vote', ballot: { target: (seat + 1 + random(heads - 1)) % heads, reason: null } };
}
