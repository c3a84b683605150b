import { checkHost } from '../host-check.js';
import type { Command } from '../interaction.js';

export async function stop(command: Command): Promise<void> {
  const { interaction, app, words, reader } = command;
  const { guildId, channelId } = interaction;
  // A host who can no longer reach the table's channel can still end the game from another.
  const hosted = app.games.running(guildId).find((game) => game.table.hostId === reader.id);
  const game = app.games.inChannel(guildId, channelId) ?? hosted;
  if (!game) {
    const hasEnded = await app.games.endEvening({ guildId, channelId }, reader);
    return command.tell(hasEnded ? words.say.evening.podium.ended : words.say.refusals.noGame);
  }
  if (!command.isManager && game.table.hostId !== reader.id) await checkHost(app, game);
  // Refused here too, so that onlookers cannot fill the game's queue.
  const mayAsk = command.isManager || game.table.hostId === reader.id || game.table.realCards;
  if (!mayAsk) return command.refuse({ kind: 'cannot-stop' });
  const refusal = await game.play(reader.id, { type: 'stop', manager: command.isManager });
  return refusal ? command.refuse(refusal) : command.tell(words.say.commands.stopped);
}
