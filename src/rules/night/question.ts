import { at, type Seat, type Target } from '../places.js';
import { shuffled, type Random } from '../random.js';
import type { RoleId } from '../roles/registry.js';

/** One way to answer: `count` different targets out of `from`. */
export interface Option<T extends Target = Target> {
  readonly count: 1 | 2;
  readonly from: readonly T[];
}

export interface Question {
  readonly seat: Seat;
  /** The role whose power this is: for a Doppelgänger, it may be the copied one. */
  readonly as: RoleId;
  /** 0, or 1 for the second choice of a role that makes two, even if the first had no target. */
  readonly step: number;
  readonly required: boolean;
  /** No target is in two options, so the first target picked tells which one is meant. */
  readonly options: readonly Option[];
}

/** The targets chosen. None is a pass. */
export type Answer = readonly Target[];
export const PASS: Answer = [];

export const one = <T extends Target>(from: readonly T[]): Option<T> => ({ count: 1, from });
export const two = <T extends Target>(from: readonly T[]): Option<T> => ({ count: 2, from });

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

/** Every answer that acts, each pair once. The pass is not among them. */
export function actionsFor(question: Question): Answer[] {
  const actions: Answer[] = [];
  for (const { count, from } of question.options) {
    from.forEach((first, index) => {
      if (count === 1) actions.push([first]);
      else for (const second of from.slice(index + 1)) actions.push([first, second]);
    });
  }
  return actions;
}

/** One of `actionsFor`, uniformly, without listing them. */
export function randomAction(question: Question, random: Random): Answer {
  let ticket = random(question.options.reduce((sum, option) => sum + waysToAnswer(option), 0));
  for (const option of question.options) {
    if (ticket < waysToAnswer(option)) {
      return option.count === 1 ? [at(option.from, ticket)] : shuffled(option.from, random).slice(0, 2);
    }
    ticket -= waysToAnswer(option);
  }
  return PASS;
}

function waysToAnswer({ count, from }: Option): number {
  return count === 1 ? from.length : (from.length * (from.length - 1)) / 2;
}
