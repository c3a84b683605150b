// The day, as the table and each panel show it.
import { countOf, rolesIn } from '../../../rules/deck/deck.js';
import type { Seat } from '../../../rules/places.js';
import { MAX_EXTENSIONS } from '../../../table/day/length.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { controlId, NOBODY } from '../../controls.js';
import { withBoard } from './board.js';
import { panelButton } from './buttons.js';
import { drawsButton } from './draws.js';
import { computersNotice } from '../computers/talk.js';
import { cardsButton } from '../guide/guide.js';
import { notices, quote } from '../notices.js';
import { pauseButton, pauseNotice, stalePanelNotice } from '../pause.js';
import { button, menu, section, type Button, type Maybe, type Menu, type Screen } from '../screen.js';
import { nextGameButton } from './seats.js';
import { clockTime, countdown, lines } from '../text.js';
import type { Wording } from '../wording.js';

type DayView = ViewOf<'day'>;

export function dayTable(view: DayView, words: Wording): Screen {
  return dayScreen(view, words, () => ({
    body: lines(notices(view, words), stalePanelNotice(view, words)),
    rows: [
      claimMenu(view, null, words),
      [panelButton(view, words), voteNowButton(view, words)],
      [
        pauseButton(view, words),
        extendButton(view, words),
        cardsButton(view, words),
        nextGameButton(view, words),
        drawsButton(view, words),
      ],
    ],
  }));
}

/** The clock goes last, by the buttons: a phone shows the end of a long message. */
export function dayScreen(view: DayView, words: Wording, own: (isWhole: boolean) => Screen): Screen {
  const { day, board: say } = words.say.table;
  const notes = [
    computersNotice(view, words),
    `-# ${day.talk(words.monsters(view.deck))} ${say.lies}`,
    quote(view, view.lines),
  ];
  return withBoard(view, words, notes, (board, isWhole) => ({
    colour: 'day',
    title: day.title,
    sections: [board, section('', [dayClock(view, words)])],
    ...own(isWhole),
  }));
}

export function dayClock(view: DayView, words: Wording): string {
  const when = `${countdown(view.endsAt)} (${clockTime(view.endsAt)})`;
  return pauseNotice(view, words) ?? `⏳ ${words.say.table.day.vote(when)}`;
}

/** It lists the deck in wake order. On a panel, `seat` is the reader's. */
export function claimMenu({ id, deck, board }: DayView, seat: Seat | null, words: Wording): Menu {
  const say = words.say.panel.day;
  const hasClaimed = seat !== null && Boolean(board.claims[seat]);
  const roles = rolesIn(deck).map((role) => ({
    ...words.roleOption(role),
    description: countOf(deck, role) > 1 ? say.copies(countOf(deck, role)) : undefined,
  }));
  const withdraw = hasClaimed && { value: NOBODY, label: say.withdraw, emoji: '↩️' };
  return menu(controlId(id, 'draft-claim'), hasClaimed ? say.changeClaim : say.claim, [...roles, withdraw]);
}

/** On a panel, `hasAsked` is the reader's. It counts only once they have, so that a press does not edit every panel. */
export function voteNowButton(view: DayView, words: Wording, hasAsked?: boolean): Button {
  const { voteNow } = words.say.table.day;
  const label = hasAsked === false ? voteNow : `${voteNow} (${view.impatient}/${view.majority})`;
  return button(controlId(view.id, 'call-vote'), label, { tone: hasAsked && 'good', disabled: hasAsked });
}

export function extendButton({ id, extensions }: DayView, words: Wording): Maybe<Button> {
  return extensions < MAX_EXTENSIONS && button(controlId(id, 'extend', extensions), words.say.table.day.extend);
}
