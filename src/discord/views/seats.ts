import { ButtonStyle, type APISelectMenuOption } from 'discord.js';
import { keepsSeats } from '../../runner/kept-table.js';
import { readableNames } from '../../table/names.js';
import type { PublicView, ViewOf } from '../../table/public-view.js';
import type { Player } from '../../table/state.js';
import { controlId } from '../controls.js';
import { button, option, row, select, type Button, type Row } from './parts.js';
import { escaped, isolated } from './text.js';
import type { Wording } from './wording.js';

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

export function reopenRow(view: ViewOf<'closed'>, { say }: Wording): Row[] {
  const look = { style: ButtonStyle.Primary, emoji: '🔁' } as const;
  return keepsSeats(view) ? row(button(controlId(view.id, 'reopen', view.eveningId), say.evening.reopen, look)) : [];
}

/** The host's menus for handing over the table and for removing someone. */
export function playerRows(view: PublicView, page: string, words: Wording): Row[] {
  const say = words.say.evening;
  const guests = (test: (player: Player) => boolean): APISelectMenuOption[] =>
    view.players.flatMap((player, seat) =>
      player.id !== view.hostId && test(player) ? [option(player.id, words.targetLabel(seat))] : [],
    );
  const names = namesBeside(view, view.queue);
  const waiting = view.queue.map(({ id }, place) => option(id, isolated(names[place] ?? ''), say.queue.title));
  return [
    ...select(
      controlId(view.id, 'hand-over', page),
      say.host.handOver,
      guests(({ computer }) => !computer),
    ),
    ...select(controlId(view.id, 'remove-player', page), words.say.lobby.setUp.removePlayer, [
      ...guests(() => true),
      ...waiting,
    ]),
  ];
}
