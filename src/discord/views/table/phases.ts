import type { Call } from '../../../rules/night/calls.js';
import { unjudgedNight } from '../../../table/night/cards.js';
import type { PublicView, ViewOf } from '../../../table/views/public-view.js';
import { panelButton } from './buttons.js';
import { deckSection } from '../deck.js';
import { cardsButton } from '../guide/guide.js';
import { closingText, notices, quote, restartNotice, voiceNotice } from '../notices.js';
import { announcingCalls, drawLine, drawsButton, seatsSection } from './draws.js';
import { blockHeight, measured, roomBeside, thoseThatFit } from '../room.js';
import { section, type Button, type Maybe, type Screen } from '../screen.js';
import { pauseButton, pauseNotice, stalePanelNotice } from '../pause.js';
import { stopWaitingRow } from './overdue.js';
import { nextGameButton, reopenButton } from './seats.js';
import { nightSections } from './story.js';
import { channelLink, countdown, lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

function tableButtons(view: PublicView, words: Wording, panelLabel?: string): Button[] {
  const panel = panelButton(view, words, panelLabel);
  return [panel, pauseButton(view, words), cardsButton(view, words), nextGameButton(view, words)];
}

export function dealTable(view: ViewOf<'deal'>, words: Wording): Screen {
  const { deal } = words.say.table;
  const table: Screen = {
    colour: 'lobby',
    title: deal.title,
    body: paragraphs(
      pauseNotice(view, words) ?? deal.text(countdown(view.endsAt)),
      lines(restartNotice(view, words), voiceNotice(view, words)),
    ),
    sections: [
      view.waiting.length > 0 && section(deal.waiting, [words.seats(view.waiting)]),
      seatsSection(view, words),
      deckSection(view, words),
    ],
    footnote: deal.center,
    rows: [stopWaitingRow(view, null, words), tableButtons(view, words, deal.seeCard)],
  };
  const { away, voice } = view;
  if (away.length === 0 || voice.channelId === null) return table;
  const names = words.list(away.map((id) => `<@${id}>`));
  return { ...table, text: words.say.evening.comeToVoice(names, channelLink(voice.channelId)), pings: away };
}

export function nightTitle({ hour, calling, called, calls }: ViewOf<'night'>, { say }: Wording): string {
  if (hour === 'lesson') return say.panel.lesson.title;
  return calling
    ? say.table[hour].title(called, calls)
    : called > 0 && called === calls
      ? say.table.night.lastLook
      : say.table[hour].falls;
}

export function nightTable(view: ViewOf<'night'>, words: Wording): Screen {
  const { night } = words.say.table;
  const when = countdown(view.endsAt);
  const { calls, current } = view.told;
  const screen = (spoken: Maybe<string>, shown: readonly Call[]): Screen => {
    const call = view.held ? night.held(when) : lines(spoken, view.calling && `⏳ ${night.ends(when)}`);
    const draws = calls.filter((each) => shown.includes(each)).map((each) => drawLine(view, each, words));
    return {
      colour: 'night',
      title: nightTitle(view, words),
      body: paragraphs(pauseNotice(view, words) ?? call, lines(notices(view, words), stalePanelNotice(view, words))),
      sections: [section('', draws), seatsSection(view, words)],
      rows: [[...tableButtons(view, words), drawsButton(view, words)]],
    };
  };
  // The Locutor's words give way to the draws in them, and earlier draws to later ones.
  const news = [...current, ...announcingCalls(view, words)];
  const spoken =
    (calls.length === 0 || roomBeside(screen(quote(view, view.lines), news)) >= 0) && quote(view, view.lines);
  const earlier = calls.filter((call) => !news.includes(call)).toReversed();
  const sized = earlier.map((call) => ({ call, ...measured(drawLine(view, call, words)) }));
  const fitting = thoseThatFit(sized, roomBeside(screen(spoken, news)) - blockHeight(0));
  return screen(spoken, [...news, ...fitting.map(({ call }) => call)]);
}

export function closedTable(view: ViewOf<'closed'>, words: Wording): Screen {
  const { closed } = words.say.table;
  const { closing } = view;
  const reopen = reopenButton(view, words);
  return {
    colour: 'closed',
    title: closed.title,
    body: lines(
      closingText(closing, view.channelId, words),
      reopen ? words.say[view.realCards ? 'realCards' : 'evening'].kept : closed.again,
    ),
    sections: closing.reason === 'no-votes' ? nightSections(unjudgedNight(view, closing.secrets), words) : undefined,
    rows: [[reopen]],
  };
}
