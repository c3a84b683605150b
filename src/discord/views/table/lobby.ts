import { deckFaults } from '../../../rules/deck/deck.js';
import { at, MAX_PLAYERS, MIN_PLAYERS } from '../../../rules/places.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { hasNewcomer } from '../../../table/lobby/lesson.js';
import { hasRoom } from '../../../table/lobby/queue.js';
import { seatOf, type Player } from '../../../table/state.js';
import { controlId } from '../../controls.js';
import { draftDeckSection } from '../deck.js';
import { cardsButton } from '../guide/guide.js';
import { voiceNotice } from '../notices.js';
import { settingsText } from '../set-up/options.js';
import { button, section, type Button, type Maybe, type Screen } from '../screen.js';
import { boldNames, nextGameButton } from './seats.js';
import { lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

const score = ({ wins }: Player): string => (wins > 0 ? ` · 🏆 ${wins}` : '');

/** Offered while someone at the table has never played on this server. */
function lessonButton(view: ViewOf<'lobby'>, { say }: Wording): Maybe<Button> {
  const { teach, teaching } = say.lobby.buttons;
  if (view.lesson) return button(controlId(view.id, 'teach', 'off'), teaching, { emoji: '🎓', tone: 'good' });
  return hasNewcomer(view) && button(controlId(view.id, 'teach', 'on'), teach, { emoji: '🎓' });
}

/** Offered after an evening's first game, when everyone knows the calls. */
function atOnceButton({ id, eveningId, options, lesson }: ViewOf<'lobby'>, { say }: Wording): Maybe<Button> {
  const isOffered = eveningId !== id && !options.atOnce && !lesson;
  return (
    isOffered && button(controlId(id, 'set-options', 'main', 'atOnce', 'on'), say.lobby.buttons.atOnce, { emoji: '👥' })
  );
}

export function lobbyTable(view: ViewOf<'lobby'>, words: Wording): Screen {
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

  return {
    colour: 'lobby',
    title: lobby.title,
    body: paragraphs(
      lines(
        hasRoom(view) ? lobby.invitation(words.monsters(view.deck)) : evening.queue.invitation,
        missing > 0 && lobby.needPlayers(missing),
        startable && lobby.canStart(host),
        view.lesson && `🎓 ${lobby.lesson}`,
      ),
      lines(
        view.hasJustRemoved && `🚪 ${evening.host.removed(words.list(boldNames(view, removed.slice(-1))))}`,
        hostIsIdle && `💤 ${evening.host.idle(host)}`,
      ),
      voiceNotice(view, words),
    ),
    sections: [
      section(lobby.players(players.length, MAX_PLAYERS), seats),
      section(evening.queue.title, waiting),
      draftDeckSection(view, words),
    ],
    footnote: settingsText(view, words),
    rows: [
      [lessonButton(view, words), atOnceButton(view, words)],
      [
        hasRoom(view)
          ? button(controlId(id, 'join'), lobby.buttons.join, { tone: 'main' })
          : nextGameButton(view, words),
        button(controlId(id, 'leave'), lobby.buttons.leave),
        button(controlId(id, 'start'), lobby.buttons.start, { tone: startable && 'good' }),
      ],
      [
        button(controlId(id, 'set-up'), lobby.buttons.setUp, { emoji: '⚙️' }),
        !full && button(controlId(id, 'add-computer', computers), lobby.buttons.addComputer, { emoji: '🤖' }),
        cardsButton(view, words),
        hostIsIdle && button(controlId(id, 'take-over'), evening.host.takeOver, { emoji: '👑' }),
      ],
    ],
  };
}
