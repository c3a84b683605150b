import { facesGiven } from '../rules/night/calls.js';
import type { Knowledge } from '../rules/day/knowledge.js';
import { knownMark } from '../rules/day/known-role.js';
import { isMark, markPlace, markSeat, type Target } from '../rules/places.js';
import { one, PASS, randomAction, type Answer, type Option, type Question } from '../rules/night/question.js';
import { pickOne, type Random } from '../rules/random.js';
import { faceOf } from '../rules/tokens/registry.js';
import { seededRandom } from '../lib/seeded-random.js';
import { sensibleAnswers } from './reasoning/announcements.js';
import { habitsOf } from './reasoning/habits.js';
import { BLANK_MARK, isSecretMark, passRate } from './reasoning/secrets.js';
import { ownTruth } from './reasoning/truth.js';
import { fraction } from './sampling.js';

/**
 * At night nobody has spoken, so a seat picks a random target that it knows nothing about, which nobody can predict.
 * Only its own mark can give it a better plan.
 */
export function act(knowledge: Knowledge, question: Question, seed: number): Answer {
  const random = seededRandom(seed);
  if (question.aloud) return [pickOne(sensibleAnswers(question), random)];
  if (fraction(random) < passRate(question)) return PASS;
  const atRandom = (option: Option): Answer =>
    randomAction({ ...question, options: [amongStrangers(knowledge, option)] }, random);
  return planForOwnMark(knowledge, question, atRandom) ?? atRandom(pickOption(knowledge, question, random));
}

const isOfMarks = ({ from }: Option): boolean => from.some(isMark);

/**
 * A seat that can move marks passes on one that sets it against the village, and then knows who has it. It keeps one
 * that wards off votes, which could otherwise end up guarding an enemy.
 */
function planForOwnMark(knowledge: Knowledge, question: Question, atRandom: (option: Option) => Answer): Answer | null {
  const { seat, setup } = knowledge;
  const face = knownMark(seat, ownTruth(knowledge).deeds);
  const marks = question.options.find(isOfMarks);
  if (!face || !marks || !habitsOf(setup)(question.as).movesMarks) return null;
  // Where it names one mark, that one is traded for its own.
  if (marks.count === 1) return faceOf({ token: 'mark', face })?.vote?.bars && !question.required ? PASS : null;
  const own = markPlace(seat);
  return isSecretMark(face) ? [own, ...atRandom(one(marks.from.filter((mark) => mark !== own)))] : null;
}

/** In a deck where every mark is blank, it prefers an option that is not about marks. */
function pickOption({ setup }: Knowledge, { options }: Question, random: Random): Option {
  const marksDiffer = facesGiven(setup.deck).some((face) => face !== BLANK_MARK);
  const useful = options.filter((option) => marksDiffer || !isOfMarks(option));
  return pickOne(useful.length > 0 ? useful : options, random);
}

function amongStrangers({ seat, facts }: Knowledge, { count, from }: Option): Option {
  const known = facts.flatMap(({ deed }): readonly Target[] => {
    if (deed.kind === 'met') return deed.seats;
    if (deed.kind === 'witnessed') return [deed.target];
    return deed.kind === 'looked' ? [deed.place] : [];
  });
  const placeOf = (target: Target): Target => (isMark(target) ? markSeat(target) : target);
  const others = from.filter((target) => placeOf(target) !== seat);
  const strangers = others.filter((target) => !known.includes(placeOf(target)));
  if (strangers.length >= count) return { count, from: strangers };
  // A pair that includes the seat would trade its own card or mark away unseen.
  return { count, from: count === 2 && others.length >= count ? others : from };
}
