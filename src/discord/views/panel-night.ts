import { ButtonStyle } from 'discord.js';
import { holdersIn } from '../../rules/facts.js';
import type { Knowledge } from '../../rules/knowledge.js';
import { targetCode, type Seat, type Target } from '../../rules/places.js';
import { optionWith } from '../../rules/question.js';
import type { ViewOf } from '../../table/public-view.js';
import type { NightControls, OfferedPrompt } from '../../table/seat-view.js';
import { controlId } from '../controls.js';
import type { Controls } from './panel.js';
import { button, row, rows, type Button, type Row } from './parts.js';
import { countdown, lines } from './text.js';
import type { Wording } from './wording.js';

/** Ten names then take three rows, which leaves one for the center and one for Pass. */
const BUTTONS_ACROSS = 4;

/** It knows kinds of choice (a seat, two seats, a center card, a direction) and no role. */
export function nightControls(
  view: ViewOf<'night'>,
  night: NightControls,
  knowledge: Knowledge,
  words: Wording,
): Controls {
  const say = words.say.panel.night;
  const { shown } = night;
  const knock = button(controlId(view.id, 'knock'), night.knocks > 0 ? `${say.knock} ×${night.knocks}` : say.knock, {
    emoji: '✊',
  });
  if (!shown) {
    const [heading, line] = night.awake ? [`👁️ ${say.awake}`, say.nothingToChoose] : [`💤 ${say.asleep}`, say.whyKnock];
    return { heading, lines: [line], rows: row(knock) };
  }

  const { prompts, earlyPrompt } = words.game.roles[shown.question.as];
  const prompt = (shown.live ? undefined : earlyPrompt) ?? prompts[shown.question.step] ?? '';
  const asked = lines(prompt, optionWith(shown.question, 'up') && seatOrder(knowledge, words));
  const half = shown.half === null ? [] : [`👉 ${say.half(words.target(shown.half))}`];
  const targets = targetRows(view.id, shown, knowledge.seat, words);
  const wayOut = wayOutButtons(view.id, shown, words);
  if (shown.live) {
    const told = [
      ...(shown.foiled ? [`⚠️ ${say.foiled}`] : []),
      asked,
      ...half,
      ...(view.held ? [] : [`⏳ ${say.timeLeft(countdown(view.endsAt))}`]),
    ];
    return { heading: `🔔 ${say.yourTurn}`, lines: told, rows: [...targets, ...row(...wayOut)] };
  }

  const plans = night.prompts.flatMap(({ plan, question }) =>
    plan ? [`✅ ${say.planned(words.roleLabel(question.as), words.answer(plan))}`] : [],
  );
  const others = night.prompts
    .filter(({ key }) => key !== shown.key)
    .map(({ key, question }) =>
      button(controlId(view.id, 'focus', key), say.otherChoice(words.game.roles[question.as].name)),
    );
  return {
    heading: `🕰️ ${say.early}`,
    lines: [asked, `*${say.earlyNote}*`, ...plans, ...half],
    rows: [...targets, ...row(...wayOut, ...others, knock)],
  };
}

/** Nobody sits in a circle on Discord, so a direction means nothing until the circle is drawn. */
function seatOrder({ setup, seat, facts }: Knowledge, words: Wording): string {
  const others = setup.seats.filter((other) => other !== seat && !holdersIn(facts, 'shield').includes(other));
  const circle = [...others, ...others.slice(0, 1)].map(words.seat).join('\u00a0→ ');
  return `> ${words.game.directions.up}: ${circle}`;
}

function targetRows(gameId: string, prompt: OfferedPrompt, seat: Seat, words: Wording): Row[] {
  const { key, question, half, plan, live } = prompt;
  const marked: readonly Target[] = half === null ? (plan ?? []) : [half];
  const offered = question.options.filter((option) => half === null || option === optionWith(question, half));
  const targetButton = (target: Target): Button => {
    const label = words.targetLabel(target);
    const chosen = marked.includes(target);
    const style = chosen ? ButtonStyle.Success : live ? ButtonStyle.Primary : ButtonStyle.Secondary;
    return button(
      controlId(gameId, 'pick', key, targetCode(target)),
      target === seat ? words.say.panel.night.me(label) : label,
      { style, disabled: chosen },
    );
  };
  return offered.flatMap(({ from }) => rows(from.map(targetButton), BUTTONS_ACROSS));
}

function wayOutButtons(gameId: string, { key, question, half, plan }: OfferedPrompt, words: Wording): Button[] {
  const say = words.say.panel.night;
  const passing = half === null && plan?.length === 0;
  return [
    ...(half === null ? [] : [button(controlId(gameId, 'unpick'), say.undo)]),
    ...(question.required
      ? []
      : [
          button(
            controlId(gameId, 'pass', key),
            say.pass,
            passing ? { style: ButtonStyle.Success, disabled: true } : {},
          ),
        ]),
  ];
}
