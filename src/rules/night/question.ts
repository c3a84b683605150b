import type { Announced, Draw } from '../draws/draw.js';
import { at, combinations, type Seat, type Target } from '../places.js';
import { shuffled, type Random } from '../random.js';
import type { RoleId } from '../roles/registry.js';

export const MAX_PICKS = 3;

/** Whose power a choice is. A ripple gives one to a seat, whatever its role. */
export type Acting = RoleId | 'ripple';

/** One way to answer: `count` different targets out of `from`. */
export interface Option<T extends Target = Target> {
  /** From 1 to `MAX_PICKS`. */
  readonly count: number;
  readonly from: readonly T[];
}

export interface Question {
  readonly seat: Seat;
  /** The role whose power this is: for a Doppelgänger, it may be the copied one. */
  readonly as: Acting;
  /** Counts a role's choices in a row from 0, even those that had no target. */
  readonly step: number;
  readonly required: boolean;
  /** No target is in two options, so the first target picked tells which one is meant. */
  readonly options: readonly Option[];
  /** What the call drew, which says what the choice is for. */
  readonly draw?: Draw;
  /** The answer will be announced. */
  readonly aloud?: true;
}

/** The targets chosen. None is a pass. */
export type Answer = readonly Target[];
export const PASS: Answer = [];

export const one = <T extends Target>(from: readonly T[]): Option<T> => ({ count: 1, from });
export const two = <T extends Target>(from: readonly T[]): Option<T> => ({ count: 2, from });
export const some = <T extends Target>(count: number, from: readonly T[]): Option<T> => ({ count, from });

export function optionWith(question: Question, target: Target): Option | undefined {
  return question.options.find((option) => option.from.includes(target));
}

export function isLegal(question: Question, answer: Answer): boolean {
  if (answer.length === 0) return !question.required;
  const option = optionWith(question, at(answer, 0));
  return (
    option?.count === answer.length &&
    new Set(answer).size === answer.length &&
    answer.every((target) => option.from.includes(target))
  );
}

/** Every answer that acts, each set of targets once. The pass is not among them. */
export function actionsFor(question: Question): Answer[] {
  return question.options.flatMap(({ count, from }) => combinations(from, count));
}

/** One of `actionsFor`, uniformly, without listing them. */
export function randomAction(question: Question, random: Random): Answer {
  let ticket = random(question.options.reduce((sum, option) => sum + waysToAnswer(option), 0));
  for (const option of question.options) {
    if (ticket < waysToAnswer(option)) {
      return option.count === 1 ? [at(option.from, ticket)] : shuffled(option.from, random).slice(0, option.count);
    }
    ticket -= waysToAnswer(option);
  }
  return PASS;
}

/** What the rules answer when time runs out. A silent Oracle gets the answer that an absent one would. */
export function lapsedAnswer(question: Question, random: Random, madeUp: Announced | undefined): Answer {
  if (question.aloud && madeUp?.oracle) return [madeUp.oracle.answer];
  return question.required ? randomAction(question, random) : PASS;
}

function waysToAnswer({ count, from }: Option): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from.length - taken)) / (taken + 1);
  return ways;
}
