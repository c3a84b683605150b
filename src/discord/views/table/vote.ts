// The vote, as the table and each panel show it.
import { rolesIn } from '../../../rules/deck/deck.js';
import type { Seat } from '../../../rules/places.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { seatsWhere } from '../../../table/state.js';
import type { PublicView, ViewOf } from '../../../table/views/public-view.js';
import { controlId } from '../../controls.js';
import { withBoard } from './board.js';
import { panelButton } from './buttons.js';
import { drawsButton } from './draws.js';
import { notices, quote } from '../notices.js';
import { pauseButton, pauseNotice } from '../pause.js';
import { roomBeside } from '../room.js';
import { menu, section, type Button, type Maybe, type Menu, type Screen } from '../screen.js';
import { stopWaitingRow } from './overdue.js';
import { nextGameButton } from './seats.js';
import { countdown } from '../text.js';
import { withShortNames, type Wording } from '../wording.js';

/** On a full table the button for the draws gives way. Each panel still has it. */
export function voteTable(view: ViewOf<'vote'>, words: Wording): Screen {
  const draws = drawsButton(view, words);
  const screen = voteScreen(view, words, draws);
  return draws && roomBeside(screen) < 0 ? voteScreen(view, words, null) : screen;
}

function voteScreen(view: ViewOf<'vote'>, words: Wording, draws: Maybe<Button>): Screen {
  const { vote } = words.say.table;
  const buttons = [panelButton(view, words), pauseButton(view, words), nextGameButton(view, words)];
  return withBoard(view, words, [], (board) => ({
    colour: 'vote',
    title: vote.title,
    body: notices(view, words),
    sections: [
      board,
      view.open && section(vote.waiting, [withShortNames(view, words).seats(view.waiting)]),
      section(view.open ? vote.question : '', [...votePowers(view, words), voteClock(view, words)]),
    ],
    rows: [
      stopWaitingRow(view, null, words),
      view.open && ballot(view, words, null),
      // With no emoji, the three fit one row.
      buttons.map((each) => ({ ...each, emoji: undefined })),
      [draws],
    ],
  }));
}

export function voteClock(view: ViewOf<'vote'>, words: Wording): string {
  const running = view.open ? `⏳ ${words.say.table.vote.text(countdown(view.endsAt))}` : quote(view, ['vote']);
  return pauseNotice(view, words) ?? running;
}

export function ballot(view: PublicView, words: Wording, voter: Seat | null): Menu {
  const options = words.targetOptions(seatsWhere(view, (_, seat) => seat !== voter));
  return menu(controlId(view.id, 'vote'), words.say.table.vote.placeholder, options);
}

/** Anyone may hold such a card unawares, so everyone is reminded. */
export function votePowers({ deck, open }: ViewOf<'vote'>, words: Wording): string[] {
  return rolesIn(open ? deck : []).flatMap((role) => {
    const choice = ROLES[role].vote?.choice;
    return choice ? [words.say.panel.vote.reminders[choice](words.role(role))] : [];
  });
}
