import { rolesIn } from '../../../rules/deck/deck.js';
import type { Seat } from '../../../rules/places.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { unjudgedNight } from '../../../table/night/cards.js';
import { MAX_EXTENSIONS } from '../../../table/day/length.js';
import type { PublicView, ViewOf } from '../../../table/views/public-view.js';
import { seatsWhere } from '../../../table/state.js';
import { controlId } from '../../controls.js';
import { boardSections } from './board.js';
import { computersNotice } from '../computers/talk.js';
import { deckSection } from '../deck.js';
import { cardsButton } from '../guide/guide.js';
import { closingText, notices, quote, restartNotice, voiceNotice } from '../notices.js';
import { button, menu, section, type Menu, type Row, type Screen } from '../screen.js';
import { pauseButton, pauseNotice, stalePanelNotice } from '../pause.js';
import { nextGameButton, reopenButton } from './seats.js';
import { nightSections } from './story.js';
import { channelLink, clockTime, countdown, lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

/** The row that every phase of a dealt game has. */
function tableButtons(view: PublicView, words: Wording, panelLabel: string = words.say.table.openPanel): Row {
  const panel = button(controlId(view.id, 'panel'), panelLabel, { tone: 'main', emoji: '🃏' });
  return [panel, pauseButton(view, words), cardsButton(view, words), nextGameButton(view, words)];
}

const allNotices = (view: ViewOf<'night' | 'day' | 'vote'>, words: Wording): string =>
  lines(notices(view, words), stalePanelNotice(view, words));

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
    rows: [tableButtons(view, words, deal.seeCard)],
  };
  const { away, voice } = view;
  if (away.length === 0 || voice.channelId === null) return table;
  const names = words.list(away.map((id) => `<@${id}>`));
  return { ...table, text: words.say.evening.comeToVoice(names, channelLink(voice.channelId)), pings: away };
}

/** Kept short, so that a phone shows it together with the panel above it. */
export function nightTable(view: ViewOf<'night'>, words: Wording): Screen {
  const { night, [view.hour]: hour } = words.say.table;
  const when = countdown(view.endsAt);
  const call = view.held ? night.held(when) : lines(quote(view, view.lines), view.calling && `⏳ ${night.ends(when)}`);
  return {
    colour: 'night',
    title: view.calling ? hour.title(view.called, view.calls) : hour.falls,
    body: paragraphs(pauseNotice(view, words) ?? call, allNotices(view, words)),
    rows: [tableButtons(view, words)],
  };
}

/** The clock goes last, by the buttons: a phone shows the end of a long message. */
export function dayTable(view: ViewOf<'day'>, words: Wording): Screen {
  const { day, openPanel } = words.say.table;
  return {
    colour: 'day',
    title: day.title,
    body: paragraphs(quote(view, view.lines), allNotices(view, words)),
    sections: [
      ...boardSections(view, words),
      deckSection(view, words),
      section(`💬 ${day.talk(words.monsters(view.deck))}`, [
        computersNotice(view, words),
        pauseNotice(view, words) ?? `⏳ ${day.vote(`${countdown(view.endsAt)} (${clockTime(view.endsAt)})`)}`,
      ]),
    ],
    footnote: day.claim(openPanel),
    rows: [
      tableButtons(view, words),
      [
        button(controlId(view.id, 'call-vote'), day.voteNow(view.impatient, view.majority)),
        button(controlId(view.id, 'extend', view.extensions), day.extend, {
          disabled: view.extensions >= MAX_EXTENSIONS,
        }),
      ],
    ],
  };
}

export function ballot(view: PublicView, words: Wording, voter: Seat | null): Menu {
  const options = words.targetOptions(seatsWhere(view, (_, seat) => seat !== voter));
  return menu(controlId(view.id, 'vote'), words.say.table.vote.placeholder, options);
}

/** Anyone may hold such a card unawares, so everyone is reminded. */
function votePowers({ deck }: PublicView, words: Wording): string[] {
  return rolesIn(deck).flatMap((role) => {
    const choice = ROLES[role].vote?.choice;
    return choice ? [words.say.panel.vote.reminders[choice](words.role(role))] : [];
  });
}

export function voteTable(view: ViewOf<'vote'>, words: Wording): Screen {
  const { vote } = words.say.table;
  const clock = pauseNotice(view, words) ?? `⏳ ${vote.text(countdown(view.endsAt))}`;
  return {
    colour: 'vote',
    title: vote.title,
    body: paragraphs((!view.open && pauseNotice(view, words)) || quote(view, ['vote']), allNotices(view, words)),
    sections: [
      ...boardSections(view, words),
      view.open && section(vote.question, [...votePowers(view, words), clock]),
      view.open && section(vote.waiting, [words.seats(view.waiting)]),
    ],
    rows: [view.open && ballot(view, words, null), tableButtons(view, words)],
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
