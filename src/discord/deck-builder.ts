import { MessageFlags } from 'discord.js';
import { MAX_SAVED_DECKS, type SavedDeck } from '../host/store.js';
import { foldName } from '../i18n/game-words.js';
import { cleanName } from '../lib/names.js';
import { deckFaults } from '../rules/deck.js';
import { CENTER_CARDS, MAX_PLAYERS, MIN_PLAYERS } from '../rules/places.js';
import type { Move } from '../table/input.js';
import type { PublicView } from '../table/public-view.js';
import type { Refusal } from '../table/transition.js';
import { parseControl, type Control } from './controls.js';
import { findDeck, findSavedDeck, savedDeckValue } from './decks.js';
import type { PrivateMessage } from './delivery/private-message.js';
import { valuesOf, type Click, type Form } from './interaction.js';
import type { GameMessages, Reader } from './presenter.js';
import { DECK_NAME_INPUT, deckNameModal, pageOf } from './views/set-up.js';
import { escaped } from './views/text.js';

export const SET_UP_ACTIONS = ['choose-deck', 'add-cards', 'remove-cards', 'remove-player', 'hand-over', 'set-options'];

/** The ready decks are still on offer when the saved ones cannot be read. */
function savedDecks({ app, interaction }: Click): Promise<SavedDeck[]> {
  return app.store.decks(interaction.guildId).catch(() => []);
}

function mayNotSetUp(view: PublicView | undefined, { id, manager }: Reader): Refusal | null {
  if (view?.phase !== 'lobby') return { kind: 'too-late' };
  return view.hostId === id || manager ? null : { kind: 'not-host' };
}

/** From the table it opens the panel, and on the panel it turns the page. */
export async function openSetUp(click: Click, messages: GameMessages): Promise<void> {
  const refusal = mayNotSetUp(messages.views.view, click.reader);
  if (refusal) return click.refuse(refusal);
  const { message } = click.interaction;
  const panel = await setUpMessage(click, messages);
  if (message.flags.has(MessageFlags.Ephemeral)) await panel.answer(click.responder, message.id);
  else await panel.open(click.responder);
  panel.refresh();
}

export async function setUpMessage(click: Click, messages: GameMessages): Promise<PrivateMessage> {
  const page = pageOf(parseControl(click.interaction.customId));
  return messages.setUp(
    click.reader,
    page,
    page === 'main' ? await savedDecks(click) : [],
    page === 'options' ? click.app.narrator.packs() : [],
  );
}

export async function askDeckName(click: Click, control: Control): Promise<void> {
  const shown = await click.responder.showModal(deckNameModal(control.owner, pageOf(control), click.words));
  if (!shown) await click.refuse({ kind: 'overloaded' });
}

/** Null for a deck that is no longer on offer. */
export async function deckChosen(click: Click): Promise<Move | null> {
  const [value = ''] = valuesOf(click);
  const found = findDeck(value, []) ?? findDeck(value, await savedDecks(click));
  return found ? { type: 'choose-deck', choice: found.choice } : null;
}

export async function saveDeck(form: Form, control: Control): Promise<void> {
  const { owner } = control;
  const { interaction, app, words, reader } = form;
  const say = words.say.lobby.setUp;
  const view = app.games.game(interaction.guildId, owner)?.views.view;
  const refusal = mayNotSetUp(view, reader);
  if (refusal || !view) return form.refuse(refusal ?? { kind: 'too-late' });

  // A deck may be saved for a larger table than the one sitting now.
  const faults = deckFaults(view.deck, Math.min(Math.max(view.deck.length - CENTER_CARDS, MIN_PLAYERS), MAX_PLAYERS));
  if (faults.length > 0) return form.refuse({ kind: 'bad-deck', faults });
  const typed = cleanName(interaction.fields.getTextInputValue(DECK_NAME_INPUT));
  if (foldName(typed) === '') return form.tell(say.badName);
  const known = findSavedDeck(savedDeckValue(typed), await app.store.decks(interaction.guildId));
  if (known && !form.isManager) return form.tell(say.nameTaken(escaped(known.name)));

  const name = known?.name ?? typed;
  const outcome = await app.store.saveDeck(interaction.guildId, { name, cards: view.deck });
  if (outcome === 'full') return form.tell(say.shelfFull(MAX_SAVED_DECKS));
  app.presenter
    .messagesOf(owner)
    ?.setUp(reader, pageOf(control), await app.store.decks(interaction.guildId))
    .refresh();
  return form.tell(say.saved(escaped(name)));
}
