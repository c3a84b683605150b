import { holdersIn } from '../../../rules/night/facts.js';
import type { Knowledge } from '../../../rules/day/knowledge.js';
import { isFrightened } from '../../../rules/day/known-role.js';
import { usesAlienRules } from '../../../rules/deck/boxes.js';
import { at, isMark } from '../../../rules/places.js';
import { optionWith } from '../../../rules/night/question.js';
import { traitsOf } from '../../../rules/roles/traits.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import type { NightControls, OfferedPrompt, SeatView } from '../../../table/views/seat-view.js';
import { isPaused } from '../../../table/state.js';
import { controlId } from '../../controls.js';
import { askingText, summonsName } from './asking.js';
import { keypad } from './keypad.js';
import { quote } from '../notices.js';
import { cardHead, logLines, logSections, powerSection } from './own.js';
import { markSection } from './own-mark.js';
import { ownButton } from './pages.js';
import { ownPauseButton, pauseButton, pauseNotice } from '../pause.js';
import { roomBeside } from '../room.js';
import { button, section, type Button, type Maybe, type Row, type Screen, type Section } from '../screen.js';
import { announcingCalls, drawLine } from '../table/draws.js';
import { knowsOfHunt } from './tonight.js';
import { nightTitle } from '../table/phases.js';
import { countdown, lines } from '../text.js';
import { withShortNames, type Wording } from '../wording.js';

/** What the night asks of the player. It goes last, next to its buttons. */
interface Controls extends Section {
  readonly rows: readonly Maybe<Row>[];
  /** The lines that cannot be done without, if they are not all. */
  readonly briefly?: Section['lines'];
}

/**
 * The fullest page that fits a phone. What it leaves out is on the player's own page. It tells of each call only where no
 * voice does, which spares most panels an edit.
 */
export function nightPage(view: ViewOf<'night'>, own: SeatView, night: NightControls, words: Wording): Screen {
  const { knowledge } = own;
  const isLesson = view.hour === 'lesson';
  const { rows, briefly, ...asked } = isLesson
    ? lessonControls(view, own.knowledge, words)
    : nightControls(view, night, knowledge, words);
  const head = cardHead(view, own, words);
  const isSilent = view.voice.kind === 'text';
  const progress = (isSilent || isLesson) && `-# ${nightTitle(view, words)}`;
  const page = (spoken: Maybe<string>, ...sections: Maybe<Section>[]): Screen => ({
    ...head,
    sections: [...sections, section('', [progress, spoken]), asked],
    rows,
  });
  const waiting = pauseNotice(view, words) ?? (view.held && words.say.table.night.held(countdown(view.endsAt)));
  const call = waiting || (isSilent && !isLesson && quote(view, view.lines));
  const power = powerSection(view, own, words);
  const log = logSections(view, own, words);
  const mark = markSection(knowledge, knowsOfHunt(view, knowledge), words);
  const hasJustFound = knowledge.facts.at(-1)?.deed.kind === 'found';
  const latest = (count: number): Section =>
    section(words.say.panel.log, logLines(knowledge, withShortNames(view, words)).slice(-count));
  const news = newsSection(view, night, knowledge, words);
  const pages = [
    () => page(call, power, ...log, news),
    () => page(waiting, power, ...log, news),
    () => page(waiting, ...log, news),
    () => page(waiting, latest(2), mark, news),
    () => page(waiting, ...log),
    () => page(waiting, latest(2), mark),
    () => page(waiting, hasJustFound ? mark : latest(2)),
    () => page(waiting, latest(1)),
  ];
  const fitting = pages.find((each) => roomBeside(each(), { thumbnail: true }) >= 0);
  if (fitting) return fitting();
  const least = { ...page(waiting, latest(1)), body: undefined, showsCard: false };
  // Only draws give one player so much to choose that even this can be too tall.
  if (!briefly || !usesAlienRules(view.deck) || roomBeside(least) >= 0) return least;
  return { ...least, sections: least.sections?.with(-1, section(asked.heading, briefly)) };
}

/** The last announcement, and the draws of the moment for one who cannot hear them or is awake for them. */
function newsSection(
  view: ViewOf<'night'>,
  { awake, shown, prompts }: NightControls,
  { facts }: Knowledge,
  words: Wording,
): Section {
  const current = view.voice.kind === 'text' || (awake && !shown?.live) ? view.told.current : [];
  const unasked = current.filter(({ id }) => !prompts.some(({ call }) => call === id));
  // One who gave an answer has all that in their own night.
  const answered = facts.flatMap(({ call, deed }) => (deed.kind === 'answered' ? [call] : []));
  const news = new Set([...announcingCalls(view, words).slice(-1), ...unasked]);
  return section(
    '',
    [...news].map((call) => !answered.includes(call.id) && drawLine(view, call, words)),
  );
}

function lessonControls(view: ViewOf<'night'>, { seat }: Knowledge, words: Wording): Controls {
  const rows = [[ownButton(view, words), ownPauseButton(view, seat, words)]];
  return { heading: '', lines: [quote(view, view.lines)], rows };
}

/** It knows kinds of choice (a seat, two seats, a center card, a direction) and no role. */
function nightControls(view: ViewOf<'night'>, night: NightControls, knowledge: Knowledge, words: Wording): Controls {
  const say = words.say.panel.night;
  const { shown } = night;
  const knock = button(controlId(view.id, 'knock'), say.knock);
  const always = [ownButton(view, words), isPaused(view) ? pauseButton(view, words) : knock];
  const knocks = night.knocks > 0 ? ` · ✊ ×${night.knocks}` : '';
  if (!shown) {
    const frightened = isFrightened(knowledge.facts.map(({ deed }) => deed));
    const sleeping = frightened ? `😱 ${say.frightened}` : `💤 ${view.options.atOnce ? say.noChoice : say.asleep}`;
    const [heading, line] =
      night.awake && !frightened ? [`👁️ ${say.awake}`, say.nothingToChoose] : [sleeping, say.whyKnock];
    return { heading: heading + knocks, lines: [line], rows: [always] };
  }

  const names = withShortNames(view, words);
  const asked = lines(
    askingText(shown, knowledge, names),
    optionWith(shown.question, 'up') && seatOrder(knowledge, names),
  );
  const half = halfLine(shown, names);
  const rows = [
    ...keypad(view, shown, night.prompts, knowledge, words),
    [...always, ...choiceButtons(view.id, shown, night.prompts, words)],
  ];
  const foiled = shown.foiled && `⚠️ ${say.foiled}`;
  const clock = !view.held && !view.waitsUntil && `⏳ ${say.timeLeft(countdown(view.endsAt))}`;
  if (shown.live) return { heading: `🔔 ${say.yourTurn}${knocks}`, lines: [foiled, asked, half, clock], rows };

  const others = night.prompts.length - 1;
  const plans = (others > 1 ? [shown] : night.prompts).map((prompt) => planLine(prompt, knowledge, names));
  const more = others > 0 && say.moreChoices(say.other, others);
  if (shown.due) {
    const heading = shown.plan ? `👍 ${say.chosen}` : `🔔 ${say.yourTurn}`;
    return {
      heading: heading + knocks,
      lines: [foiled, asked, more, ...plans, half, clock],
      briefly: [asked, half, clock],
      rows,
    };
  }
  const note = `-# ${[say.earlyNote, more].filter(Boolean).join(' ')}`;
  return {
    heading: `🕰️ ${say.early}${knocks}`,
    lines: [foiled, asked, note, ...plans, half],
    briefly: [asked, half],
    rows,
  };
}

function halfLine({ half, question }: OfferedPrompt, words: Wording): Maybe<string> {
  if (!half) return null;
  const left = (optionWith(question, at(half, 0))?.count ?? 0) - half.length;
  return `👉 ${words.say.panel.night.half(half.map((target) => words.target(target)).join(', '), left)}`;
}

function planLine({ plan, question }: OfferedPrompt, knowledge: Knowledge, words: Wording): Maybe<string> {
  if (!plan) return null;
  const say = words.say.panel.night;
  const { as } = question;
  const targets = words.answer(plan);
  const name = summonsName(question, knowledge, words);
  if (name || as === 'ripple') return `✅ ${name}: ${targets}`;
  // A role that gives a mark picks a player. Any other picks that player's mark, and the text must say so.
  const picksMarks = plan.some(isMark) && traitsOf(as).gives.length === 0;
  return `✅ ${say.planned(words.roleLabel(as), picksMarks ? say.marksOf(targets, plan.length) : targets)}`;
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
