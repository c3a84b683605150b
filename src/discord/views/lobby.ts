import { ButtonStyle } from 'discord.js';
import { deckFaults } from '../../rules/deck.js';
import { at, MAX_PLAYERS, MIN_PLAYERS } from '../../rules/places.js';
import type { ViewOf } from '../../table/public-view.js';
import { hasRoom } from '../../table/queue.js';
import { seatOf, type Player } from '../../table/state.js';
import { controlId } from '../controls.js';
import { draftDeckField } from './deck.js';
import { cardsButton } from './guide.js';
import { voiceNotice } from './notices.js';
import { settingsText } from './options.js';
import { button, COLOURS, field, framed, row, type Body } from './parts.js';
import { boldNames, nextGameButton } from './seats.js';
import { lines, paragraphs } from './text.js';
import type { Wording } from './wording.js';

const score = ({ wins }: Player): string => (wins > 0 ? ` · 🏆 ${wins}` : '');

export function lobbyTable(view: ViewOf<'lobby'>, words: Wording): Body {
  const { lobby, evening } = words.say;
  const { id, players, queue, removed } = view;
  const missing = MIN_PLAYERS - players.length;
  const startable = missing <= 0 && deckFaults(view.deck, players.length).length === 0;
  const host = words.seat(seatOf(view, view.hostId) ?? 0);
  const seats = players.map(
    (player, seat) =>
      `${seat + 1}\\. ${words.seat(seat)}${player.id === view.hostId ? ` (${lobby.host})` : ''}${score(player)}`,
  );
  const waiting = boldNames(view, queue).map((name, place) => name + score(at(queue, place)));
  const hostIsIdle = view.hostIdleAt === null && players.filter((player) => !player.computer).length > 1;
  const full = players.length >= MAX_PLAYERS;
  const computers = players.filter((player) => player.computer).length;

  return framed(
    {
      color: COLOURS.lobby,
      title: lobby.title,
      description: paragraphs(
        lines(
          hasRoom(view) ? lobby.invitation(words.monsters(view.deck)) : evening.queue.invitation,
          missing > 0 && lobby.needPlayers(missing),
          startable && lobby.canStart(host),
        ),
        lines(
          removed && `🚪 ${evening.host.removed(words.list(boldNames(view, [removed])))}`,
          hostIsIdle && `💤 ${evening.host.idle(host)}`,
        ),
        voiceNotice(view, words),
      ),
      fields: [
        ...field(lobby.players(players.length, MAX_PLAYERS), seats),
        ...field(evening.queue.title, waiting),
        ...draftDeckField(view, words),
      ],
      footer: { text: settingsText(view, words) },
    },
    [
      ...row(
        hasRoom(view)
          ? button(controlId(id, 'join'), lobby.buttons.join, { style: ButtonStyle.Primary })
          : nextGameButton(view, words),
        button(controlId(id, 'leave'), lobby.buttons.leave),
        button(controlId(id, 'start'), lobby.buttons.start, {
          style: startable ? ButtonStyle.Success : ButtonStyle.Secondary,
        }),
      ),
      ...row(
        button(controlId(id, 'set-up'), lobby.buttons.setUp, { emoji: '⚙️' }),
        button(controlId(id, 'add-computer', computers), lobby.buttons.addComputer, { emoji: '🤖', disabled: full }),
        cardsButton(view, words),
        ...(hostIsIdle ? [button(controlId(id, 'take-over'), evening.host.takeOver, { emoji: '👑' })] : []),
      ),
    ],
  );
}
