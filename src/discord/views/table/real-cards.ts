import { layOutSteps } from '../../../i18n/lay-out.js';
import { spokenText } from '../../../i18n/spoken.js';
import { tapLabel } from '../../../i18n/taps.js';
import { REAL_HEAD_COUNTS, realCardsFaults } from '../../../rules/deck/real-cards.js';
import { tapsOnOffer } from '../../../rules/draws/taps.js';
import { sentencesOf } from '../../../i18n/sentences.js';
import { MAX_EXTENSIONS } from '../../../table/day/length.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { isPaused, type RealCards } from '../../../table/state.js';
import { tellDraws } from '../../../telling/draws.js';
import { controlId } from '../../controls.js';
import { deckSection, draftDeckSection } from '../deck.js';
import { cardsButton } from '../guide/guide.js';
import { notices, quote, voiceNotice } from '../notices.js';
import { settingsText } from '../set-up/options.js';
import { button, menu, section, spread, type Article, type Row, type Screen, type Section } from '../screen.js';
import { pauseButton } from '../pause.js';
import { clockTime, countdown, lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

type Narrating = ViewOf<'narrating'>;
type At<Stage> = Extract<Narrating, { stage: Stage }>;
type AfterDawn = Exclude<Narrating, { stage: 'night' }>;

const BUTTONS_IN_A_ROW = 5;

/** The lobby of a table with real cards: it has no seats, and says how to lay the game out. */
export function layOutTable(view: ViewOf<'lobby'>, { players, nudge }: RealCards, words: Wording): Screen {
  const { lobby, realCards: say } = words.say;
  const { id, deck } = view;
  const startable = realCardsFaults(view, players).length === 0;
  const steps = [...layOutSteps(deck, words.language, words.role), say.ready(say.buttons.start)];
  const headCounts = REAL_HEAD_COUNTS.map((count) => ({
    value: String(count),
    label: say.players(count),
    emoji: '👥',
    picked: count === players,
  }));

  return {
    colour: 'lobby',
    title: say.title,
    body: paragraphs(say.invitation, voiceNotice(view, words)),
    sections: [
      draftDeckSection(view, words),
      startable &&
        section(
          say.layOut.title,
          steps.map((step, index) => `${index + 1}\\. ${step}`),
        ),
    ],
    footnote: settingsText(view, words),
    rows: [
      menu(controlId(id, 'set-players'), say.players(players), headCounts),
      [
        button(controlId(id, 'set-up'), lobby.buttons.setUp, { emoji: '⚙️' }),
        cardsButton(view, words),
        button(controlId(id, 'set-nudge', nudge ? 'off' : 'on'), say.buttons.nudge, { emoji: nudge ? '✅' : '⬜' }),
      ],
      [
        button(controlId(id, 'start'), say.buttons.start, { tone: startable && 'good', emoji: '🌙' }),
        button(controlId(id, 'stop'), say.buttons.close),
      ],
    ],
  };
}

export function narratingTable(view: Narrating, words: Wording): Screen {
  switch (view.stage) {
    case 'night':
      return nightTable(view, words);
    case 'day':
      return dayTable(view, words);
    case 'count':
      // No buttons, so that a second tap on Vote now lands on nothing.
      return { colour: 'vote', title: words.say.table.vote.title, body: spoken(view, words) };
    case 'over':
      return overTable(view, words);
  }
}

function nightTable(view: At<'night'>, words: Wording): Screen {
  const say = words.say.realCards;
  const { id, held, skip, asked } = view;
  const isRead = view.voice.kind === 'text';
  const lostVoice = isPaused(view) && isRead && view.voice.reason !== 'host-not-in-voice';
  const call = held
    ? (pauseText(view, words) ?? `⏳ ${say.awaitsVoice}`)
    : paragraphs(spoken(view, words), isRead && `⏳ ${say.goesOn(countdown(view.endsAt))}`);
  return {
    ...nightHeading(view, words),
    body: paragraphs(
      call,
      notices(view, words),
      lostVoice && words.say.table.resumeInText(words.say.evening.pause.resume),
    ),
    sections: [asked && section('', [`👇 **${say.taps.ask[asked]}** ${say.taps.unseen}`])],
    rows: [
      ...answerRows(view, words),
      [
        pauseButton(view, words),
        button(controlId(id, 'repeat'), say.buttons.repeat, { disabled: held }),
        button(controlId(id, 'skip', skip ?? 0), say.buttons.skip, { disabled: held || skip === null }),
      ],
    ],
  };
}

/** Buttons, since Discord's apps leave a menu's pick on show. */
function answerRows({ id, asked, deck, nightCalls: calls = [] }: At<'night'>, words: Wording): Row[] {
  if (!asked) return [];
  const buttons = tapsOnOffer(asked, { deck, calls }).map((tap, index) => {
    const label = tapLabel(tap, words.language, (role) => words.roleLabel(role));
    return button(controlId(id, 'answer', asked, index), label, { tone: 'main' });
  });
  return spread(buttons, BUTTONS_IN_A_ROW);
}

function toldSection({ nightCalls = [], announced }: AfterDawn, words: Wording): Section {
  const byNumber = { seat: (seat: number): string => `**${words.game.unnamedPlayer(seat)}**`, role: words.role };
  const told = tellDraws(words.language, nightCalls, announced, byNumber);
  return section(
    `🎲 ${words.say.realCards.told}`,
    told.map((sentence) => `- ${sentence}`),
  );
}

function nightHeading({ hour, called, calls }: At<'night'>, { say }: Wording): Article {
  const { falls, title } = say.table[hour === 'dusk' ? hour : 'night'];
  return { colour: 'night', title: called === 0 ? falls : title(called, calls) };
}

function dayTable(view: At<'day'>, words: Wording): Screen {
  const { day } = words.say.table;
  const { id, endsAt, extensions } = view;
  const disabled = isPaused(view);
  const clock = pauseText(view, words) ?? `⏳ ${day.vote(`${countdown(endsAt)} (${clockTime(endsAt)})`)}`;
  return {
    colour: 'day',
    title: day.title,
    body: paragraphs(spoken(view, words), notices(view, words)) || undefined,
    sections: [
      deckSection(view, words),
      toldSection(view, words),
      section(`💬 ${day.talk(words.monsters(view.deck))}`, [clock]),
    ],
    rows: [
      [
        pauseButton(view, words),
        button(controlId(id, 'extend', extensions), day.extend, { disabled: disabled || extensions >= MAX_EXTENSIONS }),
        button(controlId(id, 'call-vote'), words.say.table.day.voteNow, { disabled }),
      ],
    ],
  };
}

function overTable(view: AfterDawn, words: Wording): Screen {
  const { over, buttons } = words.say.realCards;
  const { id } = view;
  // The count stays, for a reader who was not looking at the phone when time ran out.
  return {
    colour: 'result',
    title: over.title,
    body: paragraphs(quote(view, view.lines), over.text(buttons.again)),
    sections: [toldSection(view, words)],
    rows: [
      [button(controlId(id, 'start'), buttons.again, { tone: 'good', emoji: '🔁' })],
      [button(controlId(id, 'lay-out'), buttons.layOut), button(controlId(id, 'stop'), buttons.close)],
    ],
  };
}

/** With no voice, someone reads the lines aloud, so each sentence is in bold on a row of its own. */
function spoken(view: Narrating, words: Wording): string {
  if (view.lines.length === 0) return '';
  if (view.voice.kind !== 'text') return quote(view, view.lines);
  const sentences = sentencesOf(view.lines, (line) => spokenText(view.options.language, line, view.id));
  const rows = sentences.map((sentence) => `> **${sentence}**`);
  return lines(words.say.realCards.readAloud, ...rows);
}

function pauseText(view: Narrating, words: Wording): string | null {
  return isPaused(view) ? `⏸️ ${words.say.realCards.paused(countdown(view.endsAt))}` : null;
}
