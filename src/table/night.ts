import { at } from '../rules/places.js';
import { isLegal, PASS, randomAction } from '../rules/question.js';
import { cardsOf } from './cards.js';
import { beginDay } from './day.js';
import type { Line } from '../i18n/spoken.js';
import { answered, livePrompts } from './prompts.js';
import { currentStep, isLastStep, runStep, scriptFor } from './script.js';
import { seatingOf, type NightDraft, type DealTable, type NightTable } from './state.js';
import { become, type Advance, type Context, type Effect } from './transition.js';

const ASLEEP: NightDraft = { plans: {}, half: null, focus: null, knocks: 0 };

export function beginNight(table: DealTable, context: Context): Advance {
  const start = { ...seatingOf(table), script: scriptFor(table.deck, table.options, table.nightCalls), position: 0 };
  const nightDrafts = table.players.map(() => ASLEEP);
  return announce({ ...start, ...runStep(start, [], context), phase: 'night', secrets: table.secrets, nightDrafts });
}

/** The only way that a call ends, so its length never depends on who was awake or what they did. */
export function endCall(table: NightTable, context: Context): Advance {
  const settled = lapse(table, context);
  const { after } = currentStep(table);
  if (isLastStep(table)) return beginDay(settled, after, context);
  return giveCall(carryOutPlans({ ...settled, position: table.position + 1 }), after, context);
}

export function giveCall(table: NightTable, lastWords: readonly Line[], context: Context): Advance {
  return announce({ ...table, ...runStep(table, lastWords, context) });
}

function announce(table: NightTable): Advance {
  return become(table, { type: 'say', lines: table.lines }, ...wakeComputers(table));
}

export function wakeComputers(table: NightTable): Effect[] {
  return cardsOf(table).open.flatMap(({ seat }) =>
    at(table.players, seat).computer ? [{ type: 'computer-acts', seat }] : [],
  );
}

/** A plan that the night has since made illegal is left, and its question is asked again. */
function carryOutPlans(table: NightTable): NightTable {
  return livePrompts(table).reduce((current, prompt) => {
    const plan = at(table.nightDrafts, prompt.question.seat).plans[prompt.key];
    return plan && isLegal(prompt.question, plan) ? answered(current, prompt, plan, false) : current;
  }, table);
}

function lapse(table: NightTable, context: Context): NightTable {
  const [prompt] = livePrompts(table);
  if (!prompt) return table;
  const answer = prompt.question.required ? randomAction(prompt.question, context.random) : PASS;
  return lapse(answered(table, prompt, answer, true), context);
}
