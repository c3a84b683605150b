// What a dealt game does for its players as a call begins and ends.
import { at, type Seat } from '../../rules/places.js';
import { isLegal, lapsedAnswer } from '../../rules/night/question.js';
import { answered, livePrompts, promptsFor } from './prompts.js';
import type { NightDraft, NightTable } from '../state.js';
import type { Context, Effect } from '../transition.js';

export const ASLEEP: NightDraft = { plans: {}, half: null, focus: null, knocks: 0 };

/** A computer player chooses at the last moment that it can, when it has seen all that it will. */
export function wakeComputers(table: NightTable, seats: readonly Seat[] = [...table.players.keys()]): Effect[] {
  const mustChoose = (seat: Seat): boolean =>
    promptsFor(table, seat).some(({ due, key }) => due && !(key in at(table.nightDrafts, seat).plans));
  return seats
    .filter((seat) => at(table.players, seat).computer && mustChoose(seat))
    .map((seat) => ({ type: 'computer-acts', seat }));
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
  const answer = lapsedAnswer(prompt.question, context.random, table.secrets.deal.madeUp);
  return lapse(answered(table, prompt, answer, true), context);
}
