import type { Game } from '../../runner/game.js';
import type { Move } from '../../table/input.js';
import { isQueued } from '../../table/lobby/queue.js';
import { isOver, seatOf } from '../../table/state.js';
import { chosenOptions } from './chosen-options.js';
import { controlId, parseCount, type Control } from '../controls.js';
import { askDeckName, deckChosen, openSetUp, SET_UP_ACTIONS, setUpMessage } from '../decks/builder.js';
import { Panel } from '../delivery/panel.js';
import type { PrivateMessage } from '../delivery/private-message.js';
import { checkHost } from '../host-check.js';
import { isOnPrivateMessage, valuesOf, type Click } from '../interaction.js';
import { moveOf } from './moves.js';
import { openPanel } from './open-panel.js';
import type { GameMessages } from '../presenter.js';
import { playAgain, startMove } from './seats.js';
import { cardsBody } from '../views/guide/guide.js';
import { COACH } from '../views/computers/coach.js';
import { PAGE, type Page } from '../views/panel/pages.js';
import { drawsBody } from '../views/table/draws.js';
import { STORY } from '../views/table/story.js';
import { voteReceipt } from '../views/panel/vote.js';
import { wordingFor } from '../views/wording.js';

const HOST_BUTTONS = ['start', 'set-up', 'add-computer', 'teach', 'extend', 'take-over', 'stop-waiting'];
/** They make no move, but whoever presses one does not count as idle. */
const BROWSING_BUTTONS = ['cards', 'set-up', 'name-deck'];

/** A click on a table, a panel or the deck builder. */
export async function handleGameClick(click: Click, control: Control): Promise<void> {
  if (control.action === 'again' || control.action === 'reopen') return playAgain(click, control);
  if (control.action === COACH) return click.app.hindsight.coach(click, control.owner);
  if (control.action === STORY)
    return click.app.hindsight.story(click, control.owner, parseCount(control.args[0]) ?? 0);
  const { games, presenter } = click.app;
  const game = games.game(click.interaction.guildId, control.owner);
  const messages = presenter.messagesOf(control.owner);
  if (!game || !messages || (isOver(game.saved) && control.action !== 'skip-ending'))
    return click.refuse({ kind: 'too-late' });

  const wantsHost = HOST_BUTTONS.includes(control.action) && click.reader.id !== game.table.hostId && !click.isManager;
  if (wantsHost && seatOf(game.table, click.reader.id) !== null) await checkHost(click.app, game);
  if (BROWSING_BUTTONS.includes(control.action)) await game.noteActivity(click.reader.id);

  const play = (move: Move): Promise<void> => makeMove(click, game, messages, move);
  switch (control.action) {
    case 'panel':
      return openPanel(click, game, messages);
    case 'cards':
      return explainCards(click, game, messages, control);
    case 'draws':
      return showDraws(click, game, messages);
    case PAGE:
      return turnPage(click, game, messages, [...control.args, ...valuesOf(click)]);
    case 'set-up':
      return openSetUp(click, messages);
    case 'name-deck':
      return askDeckName(click, control);
    case 'choose-deck': {
      const move = await deckChosen(click);
      return move ? play(move) : click.refuse({ kind: 'illegal' });
    }
    case 'join':
      return play({ type: 'join', player: click.asPlayer(game.table.options.language) });
    case 'start':
      return play(startMove(click, game));
    case 'set-options': {
      const change = chosenOptions(control, valuesOf(click), click.app.narrator.packs());
      return change ? play({ type: 'set-options', change }) : click.refuse({ kind: 'illegal' });
    }
    default: {
      const move = moveOf(control, valuesOf(click));
      return move ? play(move) : explainUnknown(click, messages);
    }
  }
}

/** A move is answered by updating the clicked message. A refused one gets a private reply. */
async function makeMove(click: Click, game: Game, messages: GameMessages, move: Move): Promise<void> {
  const { responder, interaction } = click;
  const { user, message } = interaction;
  // Onlookers stay out of the game's queue, which they could otherwise fill while the database is slow.
  const isOnlooker = seatOf(game.table, user.id) === null && !click.isManager;
  const isForAnyone = move.type === 'join' || (move.type === 'stop' && game.table.realCards);
  if (isOnlooker && game.table.phase !== 'lobby' && !isForAnyone) return click.refuse({ kind: 'not-seated' });
  // Only an ephemeral message may become a panel, whatever its control claims to be.
  const onTable = !isOnPrivateMessage(interaction);
  const own = onTable ? null : await privateMessageFor(click, messages, move);
  if (own instanceof Panel) own.turnTo(move.type === 'tell' ? ['details'] : ['main']);
  const refusal = await click.app.games.play(game, user.id, { ...move, manager: click.isManager });
  const { view } = messages.views;

  if (refusal) {
    const wasLost = ['not-saved', 'overloaded'].includes(refusal.kind);
    // A reply would push a panel off the screen, which only a move that was lost is worth.
    const isForPanel = own instanceof Panel && !own.hasRemoved(message.id) && !wasLost;
    if (own && !responder.kind && (isForPanel || own.isFrozen(message.id))) {
      return own.answer(responder, message.id, `⚠️ ${click.explain(refusal, view)}`);
    }
    // Discord's apps keep a menu's last pick until the message is edited, and do not send the same pick again.
    if (valuesOf(click).length > 0 && wasLost) {
      (onTable ? messages.table : own)?.redraw();
    }
    return click.refuse(refusal, view);
  }
  // The reply gives their place in the queue, and a way out of it.
  if (move.type === 'join' && isQueued(game.table, user.id)) return click.refuse({ kind: 'already-queued' });
  // How the table is edited must not depend on whether anyone tapped an answer.
  if (move.type === 'answer') return;
  if (!onTable) return own?.answer(responder, message.id);
  if (move.type !== 'vote') return messages.table.answer(responder, message.id);
  // The table shows no vote, so one cast there is confirmed in a private reply.
  const words = wordingFor(view, click.reader.language);
  const voter = messages.views.seatViewOf(user.id);
  if (voter) await click.tell(`✅ ${voteReceipt(voter.knowledge, move.ballot.target, words)}`);
}

async function privateMessageFor(click: Click, messages: GameMessages, move: Move): Promise<PrivateMessage | null> {
  if (SET_UP_ACTIONS.includes(move.type)) return setUpMessage(click, messages);
  const { phase, realCards } = messages.views.view;
  return phase === 'lobby' || realCards ? null : messages.panel(click.reader);
}

/** A panel from before an upgrade may have such a control, and is brought up to date. */
function explainUnknown(click: Click, messages: GameMessages): Promise<void> {
  const { interaction, reader, responder, words } = click;
  const { unknownControl } = words.say.refusals;
  const panel = isOnPrivateMessage(interaction) && messages.views.seatViewOf(reader.id) && messages.panel(reader);
  return panel && !responder.kind && panel.isFrozen(interaction.message.id)
    ? panel.answer(responder, interaction.message.id, `⚠️ ${unknownControl}`)
    : click.tell(unknownControl);
}

function turnPage(click: Click, game: Game, messages: GameMessages, page: Page): Promise<void> {
  const { view, seatViewOf } = messages.views;
  if (!seatViewOf(click.reader.id)) return click.refuse({ kind: 'not-seated' }, view);
  const panel = messages.panel(click.reader);
  const isOnPanel = isOnPrivateMessage(click.interaction) && !panel.hasRemoved(click.interaction.message.id);
  if (!isOnPanel) return openPanel(click, game, messages, page);
  panel.turnTo(page);
  return panel.answer(click.responder, click.interaction.message.id);
}

function showDraws(click: Click, game: Game, messages: GameMessages): Promise<void> {
  const { view, seatViewOf } = messages.views;
  if (seatViewOf(click.reader.id)) return turnPage(click, game, messages, ['draws']);
  return click.rewrite(drawsBody(view, wordingFor(view, click.reader.language)));
}

/** Explains the deck to anyone: on their panel if they have one. */
async function explainCards(click: Click, game: Game, messages: GameMessages, { args }: Control): Promise<void> {
  const { view, seatViewOf } = messages.views;
  const [role] = valuesOf(click);
  if (seatViewOf(click.reader.id)) return turnPage(click, game, messages, ['cards', ...args, ...valuesOf(click)]);
  const words = wordingFor(view, click.reader.language);
  const screen = cardsBody(view, words, role, (index) => controlId(view.id, 'cards', index));
  if (isOnPrivateMessage(click.interaction) && !click.responder.kind) await click.responder.send('update', screen);
  else await click.rewrite(screen);
}
