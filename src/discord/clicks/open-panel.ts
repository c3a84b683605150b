import type { Game } from '../../runner/game.js';
import { seatOf } from '../../table/state.js';
import type { Click, Command } from '../interaction.js';
import type { GameMessages } from '../presenter.js';
import type { Page } from '../views/panel/pages.js';

/** A fresh panel, under all else. It opens even if the database cannot take the ready mark. */
export async function openPanel(
  asking: Click | Command,
  game: Game,
  messages: GameMessages,
  page?: Page,
): Promise<void> {
  const { reader, responder } = asking;
  if (seatOf(game.table, reader.id) === null) return asking.refuse({ kind: 'not-seated' });
  if (game.table.realCards) return asking.refuse({ kind: 'illegal' });
  if (game.saved.phase === 'lobby') return asking.refuse({ kind: 'too-early' });
  const panel = messages.panel(reader);
  panel.turnTo(page ?? []);
  const opened = await panel.open(responder);
  if (opened && !page && game.table.phase === 'deal') await game.play(reader.id, { type: 'ready' });
}
