import { unjudgedNight } from '../../../table/night/cards.js';
import type { PublicView, ViewOf } from '../../../table/views/public-view.js';
import { panelButton } from './buttons.js';
import { deckSection } from '../deck.js';
import { cardsButton } from '../guide/guide.js';
import { closingText, notices, quote, restartNotice, voiceNotice } from '../notices.js';
import { section, type Row, type Screen } from '../screen.js';
import { pauseButton, pauseNotice, stalePanelNotice } from '../pause.js';
import { stopWaitingRow } from './overdue.js';
import { nextGameButton, reopenButton } from './seats.js';
import { nightSections } from './story.js';
import { channelLink, countdown, lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

function tableButtons(view: PublicView, words: Wording, panelLabel?: string): Row {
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
    sections: [view.waiting.length > 0 && section(deal.waiting, [words.seats(view.waiting)]), deckSection(view, words)],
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
  const call = view.held ? night.held(when) : lines(quote(view, view.lines), view.calling && `⏳ ${night.ends(when)}`);
  return {
    colour: 'night',
    title: nightTitle(view, words),
    body: paragraphs(pauseNotice(view, words) ?? call, lines(notices(view, words), stalePanelNotice(view, words))),
    rows: [tableButtons(view, words)],
  };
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
