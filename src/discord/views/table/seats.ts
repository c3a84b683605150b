import { at } from '../../../rules/places.js';
import { keepsSeats } from '../../../runner/saving/kept-table.js';
import { readableNames } from '../../../table/views/names.js';
import type { PublicView, ViewOf } from '../../../table/views/public-view.js';
import type { Player } from '../../../table/state.js';
import { controlId } from '../../controls.js';
import { button, menu, type Button, type Maybe, type Row } from '../screen.js';
import { escaped, isolated } from '../text.js';
import type { Wording } from '../wording.js';

/** Plain text, for people who have no seat. Each is unlike the names at the table. */
function namesBeside({ players }: PublicView, others: readonly Player[], longest?: number): string[] {
  return readableNames([...players, ...others], longest).slice(players.length);
}

export const boldNames = (view: PublicView, others: readonly Player[], longest?: number): string[] =>
  namesBeside(view, others, longest).map((name) => `**${escaped(name)}**`);

export function nextGameButton(view: PublicView, { say }: Wording): Button {
  const waiting = view.queue.length > 0 ? ` (${view.queue.length})` : '';
  return button(controlId(view.id, 'join'), say.evening.queue.nextGame + waiting, { emoji: '⏭️' });
}

export function reopenButton(view: ViewOf<'closed'>, { say }: Wording): Maybe<Button> {
  const id = controlId(view.id, 'reopen', view.eveningId);
  return keepsSeats(view) && button(id, say.evening.reopen, { tone: 'main', emoji: '🔁' });
}

/** The host's menus for handing over the table and for removing someone. */
export function playerRows(view: PublicView, page: string, words: Wording): Row[] {
  const say = words.say.evening;
  const guests = view.players.flatMap(({ id, computer }, seat) =>
    id === view.hostId ? [] : { computer, option: { value: id, label: words.targetLabel(seat) } },
  );
  const people = guests.map(({ computer, option }) => !computer && option);
  const names = namesBeside(view, view.queue).map(isolated);
  const waiting = view.queue.map(({ id }, place) => ({
    value: id,
    label: at(names, place),
    description: say.queue.title,
  }));
  const everyone = [...guests.map(({ option }) => option), ...waiting];
  return [
    menu(controlId(view.id, 'hand-over', page), say.host.handOver, people),
    menu(controlId(view.id, 'remove-player', page), words.say.lobby.setUp.removePlayer, everyone),
  ];
}
