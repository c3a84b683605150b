import { at, type Seat, type Target } from '../../rules/places.js';
import { isLegal, optionWith, type Answer } from '../../rules/night/question.js';
import type { NightMove } from '../input.js';
import { wakeComputers } from './choices.js';
import { answered, promptsFor, type Prompt } from './prompts.js';
import type { NightDraft, NightTable } from '../state.js';
import { become, refuse, stands, type Transition } from '../transition.js';

export function moveAtNight(table: NightTable, seat: Seat, move: NightMove): Transition {
  const draft = at(table.nightDrafts, seat);
  if (move.type === 'knock') return become(withDraft(table, seat, { knocks: draft.knocks + 1 }));
  if (move.type === 'unpick')
    return draft.half ? become(withDraft(table, seat, { half: null })) : refuse('already-done');

  const prompt = promptsFor(table, seat).find(({ key }) => key === move.key);
  if (!prompt) {
    const given = at(table.secrets.answers, seat).find(({ key }) => key === move.key);
    return given && !given.lapsed ? stands(given.answer) : refuse('too-late');
  }
  if (move.type === 'focus') return become(withDraft(table, seat, { focus: move.key, half: null }));
  return move.type === 'pick' ? pick(table, prompt, move.target) : choose(table, prompt, move.answer);
}

/** The first of several targets, unless a shield has covered one since it was picked. */
export function halfOf({ half }: NightDraft, { key, question }: Prompt): Answer | null {
  const needsMore = (target: Target): boolean =>
    (optionWith(question, target)?.count ?? 0) > (half?.targets.length ?? 0);
  return half?.key === key && half.targets.every(needsMore) ? half.targets : null;
}

/** The early choice, while it can still be carried out. One that is still there during the call could not. */
export function planOf({ plans }: NightDraft, prompt: Prompt): Answer | null {
  const plan = plans[prompt.key];
  return plan && !prompt.live && isLegal(prompt.question, plan) ? plan : null;
}

function pick(table: NightTable, prompt: Prompt, target: Target): Transition {
  const { seat } = prompt.question;
  const draft = at(table.nightDrafts, seat);
  const half = halfOf(draft, prompt);
  const chosen = half ?? planOf(draft, prompt);
  if (chosen?.includes(target)) return stands(chosen);
  const targets = [...(half ?? []), target];
  const option = optionWith(prompt.question, at(targets, 0));
  if (!option?.from.includes(target) || targets.length === option.count) return choose(table, prompt, targets);
  return become(withDraft(table, seat, { half: { key: prompt.key, targets }, focus: prompt.key }));
}

function choose(table: NightTable, prompt: Prompt, answer: Answer): Transition {
  const { seat } = prompt.question;
  const draft = at(table.nightDrafts, seat);
  if (!isLegal(prompt.question, answer)) return refuse('illegal');
  if (answer.length === 0 && planOf(draft, prompt)?.length === 0) return stands(answer);
  const next = prompt.live
    ? answered(withDraft(table, seat, { half: null }), prompt, answer, false)
    : withDraft(table, seat, { plans: { ...draft.plans, [prompt.key]: answer }, half: null, focus: null });
  return become(next, ...wakeComputers(next, [seat]));
}

function withDraft(table: NightTable, seat: Seat, change: Partial<NightDraft>): NightTable {
  return { ...table, nightDrafts: table.nightDrafts.with(seat, { ...at(table.nightDrafts, seat), ...change }) };
}
