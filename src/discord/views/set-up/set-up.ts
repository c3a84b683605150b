import type { SavedDeck } from '../../../runner/ports/store.js';
import { BOXES } from '../../../rules/deck/boxes.js';
import type { Box } from '../../../rules/roles/role.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { controlId, type Control } from '../../controls.js';
import { MAX_DECK_NAME } from '../../decks/lookup.js';
import { cardMenus, deckMenus } from './deck-menus.js';
import { seatsToFill } from '../../../table/lobby/deck-draft.js';
import { draftDeckSection, leaningText } from '../deck.js';
import { optionRows, paceMenu, timesText } from './options.js';
import { playerRows, seatOrderSection } from './players.js';
import { roomBeside } from '../room.js';
import { button, type Button, type Form, type Maybe, type Row, type Screen } from '../screen.js';
import type { Wording } from '../wording.js';

/** A box's page adds and removes single cards. */
export type SetUpPage = 'main' | 'options' | 'players' | Box;

interface OnOffer {
  readonly saved: readonly SavedDeck[];
  readonly packs: readonly string[];
}

/** A control names its page in its first argument, so the page outlasts a restart. */
export function pageOf({ args: [page] }: Control): SetUpPage {
  return (['options', 'players', ...BOXES] as const).find((known) => known === page) ?? 'main';
}

/** The host's private panel. Warnings about real cards that a phone has no room for are left to the table. */
export function setUpPanel(view: ViewOf<'lobby'>, page: SetUpPage, offer: OnOffer, words: Wording): Screen {
  const showing = (warnings: number): Screen => panelWith(warnings, view, page, offer, words);
  if (!view.realCards) return showing(Infinity);
  return [Infinity, 3, 2].map(showing).find((screen) => roomBeside(screen) >= 0) ?? showing(1);
}

function panelWith(warnings: number, view: ViewOf<'lobby'>, page: SetUpPage, offer: OnOffer, words: Wording): Screen {
  const { lobby } = words.say;
  const leaning = leaningText(view.deckSource, seatsToFill(view), words);
  const deck = {
    sections: [draftDeckSection(view, words, 'brief', warnings)],
    footnote: leaning ? lobby.leaningNote(leaning) : undefined,
  };
  return {
    colour: 'lobby',
    title: lobby.setUp.title,
    body: timesText(view, words),
    ...(page !== 'options' && page !== 'players' && deck),
    ...(page === 'players' && { body: words.say.evening.host.removalLasts, sections: [seatOrderSection(view, words)] }),
    rows: pageRows(view, page, offer, words),
  };
}

function pageRows(view: ViewOf<'lobby'>, page: SetUpPage, { saved, packs }: OnOffer, words: Wording): Maybe<Row>[] {
  const { lobby, evening } = words.say;
  const save = button(controlId(view.id, 'name-deck', page), lobby.setUp.save, { emoji: '💾' });
  const turnTo = (other: SetUpPage, label: string, emoji: string): Button =>
    button(controlId(view.id, 'set-up', other), label, { emoji });
  const back = turnTo('main', lobby.setUp.back, '↩️');
  switch (page) {
    case 'main':
      return [
        ...deckMenus(view, saved, words),
        [turnTo('base', lobby.setUp.changeCards, '🃏'), save],
        paceMenu(view, page, words),
        [
          turnTo('options', evening.options.title, '🎛️'),
          !view.realCards && turnTo('players', evening.host.players, '👥'),
        ],
      ];
    case 'options':
      return optionRows(view, page, packs, back, words);
    case 'players':
      return playerRows(view, page, back, words);
    default:
      return [...cardMenus(view, page, words), [back, save]];
  }
}

export function deckNameForm(gameId: string, page: SetUpPage, { say }: Wording): Form {
  const { save, deckName } = say.lobby.setUp;
  return { id: controlId(gameId, 'save-deck', page), title: save, label: deckName, longest: MAX_DECK_NAME };
}
