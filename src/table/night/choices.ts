// What a dealt game does for its players as a call begins and ends.
import { at } from '../../rules/places.js';
import { isLegal, PASS, randomAction } from '../../rules/night/question.js';
import { cardsOf } from './cards.js';
import { answered, livePrompts } from './prompts.js';
import type { NightDraft, NightTable } from '../state.js';
import type { Context, Effect } from '../transition.js';

export const ASLEEP: NightDraft = { plans: {}, half: null, focus: null, knocks: 0 };

export function wakeComputers(table: NightTable): Effect[] {
  return cardsOf(table).open.flatMap(({ seat }) =>
    at(table.players, seat).computer ? [{ type: 'computer-acts', seat }] : [],
  );
}

/** A plan that the night has since made illegal is left, and its question is asked again. */
export function carryOutPlans(table: NightTable): NightTable {
  return livePrompts(table).reduce((current, prompt) => {
    const plan = at(table.nightDrafts, prompt.question.seat).plans[prompt.key];
    return plan && isLegal(prompt.question, plan) ? answered(current, prompt, plan, false) : current;
  }, table);
}

export function lapse(table: NightTable, context: Context): NightTable {
  const [prompt] = livePrompts(table);
  if (!prompt) return table;
  const answer = prompt.question.required ? randomAction(prompt.question, context.random) : PASS;
  return lapse(answered(table, prompt, answer, true), context);
}
