import { ButtonStyle, type APIEmbed } from 'discord.js';
import { layOutSteps } from '../../i18n/lay-out.js';
import { spokenText } from '../../i18n/spoken.js';
import { draftFaults } from '../../rules/deck-source.js';
import { HEAD_COUNTS } from '../../rules/places.js';
import { MAX_EXTENSIONS } from '../../table/day-length.js';
import type { ViewOf } from '../../table/public-view.js';
import { isPaused, type RealCards } from '../../table/state.js';
import { controlId } from '../controls.js';
import { deckField, draftDeckField } from './deck.js';
import { cardsButton } from './guide.js';
import { notices, quote, voiceNotice } from './notices.js';
import { settingsText } from './options.js';
import { button, COLOURS, field, framed, option, row, select, type Body } from './parts.js';
import { pauseButton } from './pause.js';
import { clockTime, countdown, lines, paragraphs } from './text.js';
import type { Wording } from './wording.js';

type Narrating = ViewOf<'narrating'>;
type At<Stage> = Extract<Narrating, { stage: Stage }>;

/** The lobby of a table with real cards: it has no seats, and says how to lay the game out. */
export function layOutTable(view: ViewOf<'lobby'>, { players, nudge }: RealCards, words: Wording): Body {
  const { lobby, realCards: say } = words.say;
  const { id, deck } = view;
  const startable = draftFaults(view, players).length === 0;
  const steps = [...layOutSteps(deck, words.language, words.role), say.ready(say.buttons.start)];
  const headCounts = HEAD_COUNTS.map((count) => ({
    ...option(String(count), say.players(count), undefined, '👥'),
    default: count === players,
  }));

  return framed(
    {
      color: COLOURS.lobby,
      title: say.title,
      description: paragraphs(say.invitation, voiceNotice(view, words)),
      fields: [
        ...draftDeckField(view, words),
        ...field(say.layOut.title, startable ? steps.map((step, index) => `${index + 1}\\. ${step}`) : []),
      ],
      footer: { text: settingsText(view, words) },
    },
    [
      ...select(controlId(id, 'set-players'), say.players(players), headCounts),
      ...row(
        button(controlId(id, 'set-up'), lobby.buttons.setUp, { emoji: '⚙️' }),
        cardsButton(view, words),
        button(controlId(id, 'set-nudge', nudge ? 'off' : 'on'), say.buttons.nudge, { emoji: nudge ? '✅' : '⬜' }),
      ),
      ...row(
        button(controlId(id, 'start'), say.buttons.start, {
          style: startable ? ButtonStyle.Success : ButtonStyle.Secondary,
          emoji: '🌙',
        }),
        button(controlId(id, 'stop'), say.buttons.close),
      ),
    ],
  );
}

export function narratingTable(view: Narrating, words: Wording): Body {
  switch (view.stage) {
    case 'night':
      return nightTable(view, words);
    case 'day':
      return dayTable(view, words);
    case 'count':
      // No buttons, so that a second tap on Vote now lands on nothing.
      return framed({ color: COLOURS.vote, title: words.say.table.vote.title, description: spoken(view, words) });
    case 'over':
      return overTable(view, words);
  }
}

function nightTable(view: At<'night'>, words: Wording): Body {
  const say = words.say.realCards;
  const { id, held, skip } = view;
  const isRead = view.narration.kind === 'text';
  const call = held
    ? (pauseText(view, words) ?? `⏳ ${say.awaitsVoice}`)
    : paragraphs(spoken(view, words), isRead && `⏳ ${say.goesOn(countdown(view.endsAt))}`);
  return framed(
    { ...nightHeading(view, words), description: paragraphs(call, notices(view, words)) },
    row(
      pauseButton(view, words),
      button(controlId(id, 'repeat'), say.buttons.repeat, { disabled: held }),
      button(controlId(id, 'skip', skip ?? 0), say.buttons.skip, { disabled: held || skip === null }),
    ),
  );
}

function nightHeading({ hour, called, calls }: At<'night'>, { say }: Wording): APIEmbed {
  const { falls, title } = say.table[hour];
  return { color: COLOURS.night, title: called === 0 ? falls : title(called, calls) };
}

function dayTable(view: At<'day'>, words: Wording): Body {
  const { day } = words.say.table;
  const { id, endsAt, extensions } = view;
  const disabled = isPaused(view);
  const clock = pauseText(view, words) ?? `⏳ ${day.vote(`${countdown(endsAt)} (${clockTime(endsAt)})`)}`;
  return framed(
    {
      color: COLOURS.day,
      title: day.title,
      description: paragraphs(spoken(view, words), notices(view, words)) || undefined,
      fields: [...deckField(view, words), ...field(`💬 ${day.talk(words.monsters(view.deck))}`, [clock])],
    },
    row(
      pauseButton(view, words),
      button(controlId(id, 'extend', extensions), day.extend, { disabled: disabled || extensions >= MAX_EXTENSIONS }),
      button(controlId(id, 'call-vote'), words.say.realCards.buttons.voteNow, { disabled }),
    ),
  );
}

function overTable(view: Narrating, words: Wording): Body {
  const { over, buttons } = words.say.realCards;
  const { id } = view;
  // The count stays, for a reader who was not looking at the phone when time ran out.
  return framed(
    {
      color: COLOURS.result,
      title: over.title,
      description: paragraphs(quote(view, view.lines), over.text(buttons.again)),
    },
    [
      ...row(button(controlId(id, 'start'), buttons.again, { style: ButtonStyle.Success, emoji: '🔁' })),
      ...row(button(controlId(id, 'lay-out'), buttons.layOut), button(controlId(id, 'stop'), buttons.close)),
    ],
  );
}

/** Words to read aloud are upright, and each has a row, where a caption would run them together. */
function spoken(view: Narrating, words: Wording): string {
  if (view.lines.length === 0) return '';
  if (view.narration.kind !== 'text') return quote(view, view.lines);
  const rows = view.lines.map((line) => `> **${spokenText(view.options.language, line, view.id)}**`);
  return lines(words.say.realCards.readAloud, ...rows);
}

function pauseText(view: Narrating, words: Wording): string | null {
  return isPaused(view) ? `⏸️ ${words.say.realCards.paused(countdown(view.endsAt))}` : null;
}
