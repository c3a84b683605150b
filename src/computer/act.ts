import type { Knowledge } from '../rules/knowledge.js';
import { isMark, markSeat, type Target } from '../rules/places.js';
import { randomAction, type Answer, type Question } from '../rules/question.js';
import { pickOne } from '../rules/random.js';
import { seededRandom } from '../lib/seeded-random.js';

/**
 * Before anyone has spoken, all that sets one target apart from another is whether the seat knows it already. So it
 * always acts, on a stranger where it can, and by lot, which leaves nothing for others to predict.
 */
export function act({ seat, facts }: Knowledge, question: Question, seed: number): Answer {
  const random = seededRandom(seed);
  const known = facts.flatMap(({ deed }): readonly Target[] => {
    if (deed.kind === 'met') return deed.seats;
    if (deed.kind === 'witnessed') return [deed.target];
    return deed.kind === 'looked' ? [deed.place] : [];
  });
  const isStranger = (target: Target): boolean => target !== seat && !known.includes(target);
  const { count, from } = pickOne(question.options, random);
  const strangers = from.filter((target) => isStranger(isMark(target) ? markSeat(target) : target));
  return randomAction(
    { ...question, options: [{ count, from: strangers.length >= count ? strangers : from }] },
    random,
  );
}
