import { ComponentType, TextInputStyle, type APIModalInteractionResponseCallbackData } from 'discord.js';
import type { SavedDeck } from '../../host/store.js';
import { BOXES } from '../../rules/boxes.js';
import type { Box } from '../../rules/role.js';
import type { PublicView } from '../../table/public-view.js';
import { controlId, type Control } from '../controls.js';
import { MAX_DECK_NAME } from '../decks.js';
import { cardMenus, deckMenus } from './deck-menus.js';
import { draftDeckField, leaningText, seatsToFill } from './deck.js';
import { button, COLOURS, framed, option, row, select, type Body, type Row } from './parts.js';
import type { Wording } from './wording.js';

export const DECK_NAME_INPUT = 'name';

/** A box's page adds and removes single cards. */
export type SetUpPage = 'main' | Box;

/** A control names its page in its first argument, so the page outlasts a restart. */
export function pageOf({ args: [page] }: Control): SetUpPage {
  return BOXES.find((box) => box === page) ?? 'main';
}

/** The host's private panel. */
export function setUpPanel(view: PublicView, page: SetUpPage, saved: readonly SavedDeck[], words: Wording): Body {
  const { lobby } = words.say;
  const leaning = leaningText(view.deckSource, seatsToFill(view), words);
  const save = button(controlId(view.id, 'name-deck', page), lobby.setUp.save, { emoji: '💾' });
  const turnTo = (other: SetUpPage): string => controlId(view.id, 'set-up', other);
  return framed(
    {
      color: COLOURS.lobby,
      title: lobby.setUp.title,
      fields: draftDeckField(view, words),
      footer: leaning ? { text: lobby.leaningNote(leaning) } : undefined,
    },
    page === 'main'
      ? [
          ...deckMenus(view.id, seatsToFill(view), saved, words),
          ...guestMenu(view, words),
          ...row(button(turnTo('base'), lobby.setUp.changeCards, { emoji: '🃏' }), save),
        ]
      : [
          ...cardMenus(view.id, view.deck, page, words),
          ...row(button(turnTo('main'), lobby.setUp.back, { emoji: '↩️' }), save),
        ],
  );
}

function guestMenu({ id, players, hostId }: PublicView, words: Wording): Row[] {
  const guests = players.flatMap((player, seat) =>
    player.id === hostId ? [] : [option(player.id, words.targetLabel(seat))],
  );
  return select(controlId(id, 'remove-player'), words.say.lobby.setUp.removePlayer, guests);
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
