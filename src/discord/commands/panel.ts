import { seatOf } from '../../table/state.js';
import { openPanel } from '../clicks/open-panel.js';
import type { Command } from '../interaction.js';
import { lines, messageLink } from '../views/text.js';

/** Brings the game back from under chat: a player's panel, or else a table that has no panels to push away. */
export async function panel(command: Command): Promise<void> {
  const { interaction, app, words, reader } = command;
  const { guildId, channelId } = interaction;
  const say = words.say.table.bringBack;
  const game = app.games.inChannel(guildId, channelId) ?? app.games.withPlayer(guildId, reader.id);
  const messages = game && app.presenter.messagesOf(game.table.id);
  if (!game || !messages) return command.tell(words.say.refusals.noGame);
  const { table } = game;
  const isHere = table.channelId === channelId;
  const isDealt = 'secrets' in game.saved;
  if (isHere && isDealt && seatOf(table, reader.id) !== null) return openPanel(command, game, messages);
  if (isHere && !isDealt && messages.table.moveDown()) return command.tell(say.moved);
  const url = messageLink(guildId, table.channelId, table.posted?.messageId);
  const text = lines(say.isThere, isHere && isDealt && command.explain({ kind: 'not-seated' }));
  return command.rewrite({ text, rows: [[{ label: say.go, url }]] });
}
