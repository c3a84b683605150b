import { holdersIn } from '../../../rules/night/facts.js';
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { isFrightened } from '../../../rules/day/known-role.js';
import { at, isMark } from '../../../rules/places.js';
import { optionWith, type Answer, type Question } from '../../../rules/night/question.js';
import { traitsOf } from '../../../rules/roles/traits.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import type { NightControls, OfferedPrompt } from '../../../table/views/seat-view.js';
import { controlId } from '../../controls.js';
import { tipsButton } from '../guide/guide.js';
import { keypad, withShortNames } from './keypad.js';
import type { Controls } from './panel.js';
import { button, type Button } from '../screen.js';
import { countdown, lines } from '../text.js';
import type { Wording } from '../wording.js';

/** It knows kinds of choice (a seat, two seats, a center card, a direction) and no role. */
export function nightControls(
  view: ViewOf<'night'>,
  night: NightControls,
  knowledge: Knowledge,
  words: Wording,
): Controls {
  const say = words.say.panel.night;
  const { shown } = night;
  const always = [tipsButton(view, words), button(controlId(view.id, 'knock'), say.knock)];
  const knocks = night.knocks > 0 ? ` · ✊ ×${night.knocks}` : '';
  if (!shown) {
    const frightened = isFrightened(knowledge.facts.map(({ deed }) => deed));
    const sleeping = frightened ? `😱 ${say.frightened}` : `💤 ${say.asleep}`;
    const [heading, line] =
      night.awake && !frightened ? [`👁️ ${say.awake}`, say.nothingToChoose] : [sleeping, say.whyKnock];
    return { heading: heading + knocks, lines: [line], rows: [always] };
  }

  const { prompts, earlyPrompt } = words.game.roles[shown.question.as];
  const prompt = (shown.live ? undefined : earlyPrompt) ?? prompts[shown.question.step] ?? '';
  const asked = lines(prompt, optionWith(shown.question, 'up') && seatOrder(knowledge, withShortNames(view, words)));
  const half = shown.half !== null && `👉 ${say.half(words.target(shown.half))}`;
  const rows = [
    ...keypad(view, shown, night.prompts, knowledge, words),
    [...always, ...choiceButtons(view.id, shown, night.prompts, words)],
  ];
  if (shown.live) {
    const clock = !view.held && !view.waitsUntil && `⏳ ${say.timeLeft(countdown(view.endsAt))}`;
    const told = [shown.foiled && `⚠️ ${say.foiled}`, asked, half, clock];
    return { heading: `🔔 ${say.yourTurn}${knocks}`, lines: told, rows };
  }

  const plans = night.prompts.map(
    ({ plan, question }) => plan && `✅ ${say.planned(words.roleLabel(question.as), planText(plan, question, words))}`,
  );
  const note = night.prompts.length > 1 ? `${say.earlyNote} ${say.moreChoices(say.other)}` : say.earlyNote;
  return { heading: `🕰️ ${say.early}${knocks}`, lines: [asked, `*${note}*`, ...plans, half], rows };
}

/** A role that gives a mark picks a player. Any other picks that player's mark, and the text must say so. */
function planText(plan: Answer, { as }: Question, words: Wording): string {
  const targets = words.answer(plan);
  return plan.some(isMark) && traitsOf(as).gives.length === 0
    ? words.say.panel.night.marksOf(targets, plan.length)
    : targets;
}

/** Nobody sits in a circle on Discord, so a direction means nothing until the circle is drawn. */
function seatOrder({ setup, seat, facts }: Knowledge, words: Wording): string {
  const others = setup.seats.filter((other) => other !== seat && !holdersIn(facts, 'shield').includes(other));
  const circle = [...others, ...others.slice(0, 1)].map(words.seat).join('\u00a0→ ');
  return `> ${words.game.directions.up}: ${circle}`;
}

/** A button keeps its label and its place while any choice is on show. Only the last button varies. */
function choiceButtons(
  gameId: string,
  shown: OfferedPrompt,
  prompts: readonly OfferedPrompt[],
  words: Wording,
): Button[] {
  const say = words.say.panel.night;
  const { key, question, half, plan, live } = shown;
  const passing = half === null && plan?.length === 0;
  const pass = button(controlId(gameId, 'pass', key), say.pass, {
    tone: passing && 'good',
    disabled: passing || question.required,
  });
  if (half !== null) return [pass, button(controlId(gameId, 'unpick'), say.undo)];
  const next = at(prompts, (prompts.indexOf(shown) + 1) % prompts.length);
  return live || next === shown ? [pass] : [pass, button(controlId(gameId, 'focus', next.key), say.other)];
}
