import { keepsSeats } from '../../../runner/saving/kept-table.js';
import { readableNames } from '../../../table/views/names.js';
import type { PublicView, SittingOut, ViewOf } from '../../../table/views/public-view.js';
import type { Player } from '../../../table/state.js';
import { controlId } from '../../controls.js';
import { button, type Button, type Maybe } from '../screen.js';
import { channelLink, escaped } from '../text.js';
import type { Wording } from '../wording.js';

/** Plain text, for people who have no seat. Each is unlike the names at the table. */
export function namesBeside({ players }: PublicView, others: readonly Player[], longest?: number): string[] {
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

/** To the one who gives up a seat. */
export function sittingOutText(view: PublicView, { wasIdle, place }: SittingOut, { say }: Wording): string {
  const { youSitOut, youWereIdle } = say.evening.queue;
  return `⏭️ ${(wasIdle ? youWereIdle : youSitOut)(channelLink(view.channelId))} ${say.evening.advice.place(place)}`;
}
