import { ComponentType, TextInputStyle, type APIModalInteractionResponseCallbackData } from 'discord.js';
import type { SavedDeck } from '../../runner/store.js';
import { BOXES } from '../../rules/boxes.js';
import type { Box } from '../../rules/role.js';
import type { ViewOf } from '../../table/public-view.js';
import { controlId, type Control } from '../controls.js';
import { MAX_DECK_NAME } from '../decks.js';
import { cardMenus, deckMenus } from './deck-menus.js';
import { draftDeckField, leaningText, seatsToFill } from './deck.js';
import { optionRows, paceRow, timesText } from './options.js';
import { button, COLOURS, framed, row, type Body, type Button, type Row } from './parts.js';
import { playerRows } from './seats.js';
import type { Wording } from './wording.js';

export const DECK_NAME_INPUT = 'name';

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

/** The host's private panel. */
export function setUpPanel(view: ViewOf<'lobby'>, page: SetUpPage, offer: OnOffer, words: Wording): Body {
  const { lobby } = words.say;
  const leaning = leaningText(view.deckSource, seatsToFill(view), words);
  const deck = {
    fields: draftDeckField(view, words, 'brief'),
    footer: leaning ? { text: lobby.leaningNote(leaning) } : undefined,
  };
  return framed(
    {
      color: COLOURS.lobby,
      title: lobby.setUp.title,
      description: timesText(view, words),
      ...(page !== 'options' && page !== 'players' && deck),
    },
    pageRows(view, page, offer, words),
  );
}

function pageRows(view: ViewOf<'lobby'>, page: SetUpPage, { saved, packs }: OnOffer, words: Wording): Row[] {
  const { lobby, evening } = words.say;
  const save = button(controlId(view.id, 'name-deck', page), lobby.setUp.save, { emoji: '💾' });
  const turnTo = (other: SetUpPage, label: string, emoji: string): Button =>
    button(controlId(view.id, 'set-up', other), label, { emoji });
  const back = turnTo('main', lobby.setUp.back, '↩️');
  switch (page) {
    case 'main':
      return [
        ...deckMenus(view.id, seatsToFill(view), saved, words),
        ...row(turnTo('base', lobby.setUp.changeCards, '🃏'), save),
        ...paceRow(view, page, words),
        ...row(
          turnTo('options', evening.options.title, '🎛️'),
          ...(view.realCards ? [] : [turnTo('players', evening.host.players, '👥')]),
        ),
      ];
    case 'options':
      return optionRows(view, page, packs, back, words);
    case 'players':
      return [...playerRows(view, page, words), ...row(back)];
    default:
      return [...cardMenus(view.id, view.deck, page, words), ...row(back, save)];
  }
}

export function deckNameModal(
  gameId: string,
  page: SetUpPage,
  { say }: Wording,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: controlId(gameId, 'save-deck', page),
    title: say.lobby.setUp.save,
    components: [
      {
        type: ComponentType.Label,
        label: say.lobby.setUp.deckName,
        component: {
          type: ComponentType.TextInput,
          custom_id: DECK_NAME_INPUT,
          style: TextInputStyle.Short,
          min_length: 1,
          max_length: MAX_DECK_NAME,
        },
      },
    ],
  };
}
