import type { SavedDeck } from '../../runner/ports/store.js';
import type { Move } from '../../table/input.js';
import type { PublicView } from '../../table/views/public-view.js';
import type { Refusal } from '../../table/transition.js';
import { parseControl, type Control } from '../controls.js';
import { deckAt } from './lookup.js';
import type { PrivateMessage } from '../delivery/private-message.js';
import { isOnPrivateMessage, valuesOf, type Click } from '../interaction.js';
import type { GameMessages, Reader } from '../presenter.js';
import { deckNameForm, pageOf } from '../views/set-up/set-up.js';

export const SET_UP_ACTIONS = [
  'choose-deck',
  'add-cards',
  'remove-cards',
  'remove-player',
  'readmit',
  'hand-over',
  'shuffle-seats',
  'set-options',
];

/** The ready decks are still on offer when the saved ones cannot be read. */
function savedDecks({ app, interaction }: Click): Promise<SavedDeck[]> {
  return app.store.decks(interaction.guildId).catch(() => []);
}

export function mayNotSetUp(view: PublicView | undefined, { id, manager }: Reader): Refusal | null {
  if (view?.phase !== 'lobby') return { kind: 'too-late' };
  return view.hostId === id || manager ? null : { kind: 'not-host' };
}

/** From the table it opens the panel, and on the panel it turns the page. */
export async function openSetUp(click: Click, messages: GameMessages): Promise<void> {
  const refusal = mayNotSetUp(messages.views.view, click.reader);
  if (refusal) return click.refuse(refusal);
  const panel = await setUpMessage(click, messages);
  if (isOnPrivateMessage(click.interaction)) await panel.answer(click.responder, click.interaction.message.id);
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
  const shown = await click.responder.showForm(deckNameForm(control.owner, pageOf(control), click.words));
  if (!shown) await click.refuse({ kind: 'overloaded' });
}

/** Null for a deck that is no longer on offer, which then leaves the menu. */
export async function deckChosen(click: Click): Promise<Move | null> {
  const [value = ''] = valuesOf(click);
  const choice = deckAt(value, []) ?? deckAt(value, await savedDecks(click));
  if (choice) return { type: 'choose-deck', choice };
  const messages = click.app.presenter.messagesOf(parseControl(click.interaction.customId).owner);
  if (messages) (await setUpMessage(click, messages)).refresh();
  return null;
}
