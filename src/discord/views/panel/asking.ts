// The words of a night's question. One that follows a draw is worded by its kind of power, whoever is asked.
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { summons } from '../../../rules/draws/powers.js';
import type { Call } from '../../../rules/night/calls.js';
import type { Question } from '../../../rules/night/question.js';
import { at, isCenter } from '../../../rules/places.js';
import type { Prompt } from '../../../table/night/prompts.js';
import { tellDrawTo } from '../../../telling/draws.js';
import type { Wording } from '../wording.js';

export const callOf = ({ draw }: Question, { setup }: Knowledge): Call | undefined =>
  draw && setup.calls.find(({ variant }) => variant === draw);

/** What the question is called, if the draw puts it to this seat whatever its card. */
export function summonsName({ as, draw, seat }: Question, { setup }: Knowledge, { say }: Wording): string | null {
  if (!draw || !summons(draw, seat, setup.seats.length)) return null;
  return say.draws.summons[as === 'ripple' ? 'ripple' : 'empath'];
}

export function askingText({ question, due, live }: Prompt, knowledge: Knowledge, words: Wording): string {
  const { as, step, options, aloud, seat } = question;
  const call = callOf(question, knowledge);
  if (!call) {
    const own = as === 'ripple' ? undefined : words.game.roles[as];
    return (due ? undefined : own?.earlyPrompt) ?? own?.prompts[step] ?? '';
  }
  const { asks } = words.say.draws;
  const { count, from } = at(options, 0);
  if (step > 0) return from.some(isCenter) ? asks.centerCards(count) : asks.receiver;
  const name = summonsName(question, knowledge, words);
  // Until the group has met, nobody knows who its lowest seat is.
  const mayNotPick = !live && !name && question.draw?.do === 'share';
  return [
    name && `**${name}:**`,
    tellDrawTo(words.language, call, words, seat),
    aloud && asks.aloud,
    mayNotPick && asks.ifPicker,
  ]
    .filter(Boolean)
    .join(' ');
}
