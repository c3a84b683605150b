import { readableNames } from '../../table/views/names.js';
import type { Command } from '../interaction.js';
import { statsScreen } from '../views/stats.js';

export async function stats(command: Command): Promise<void> {
  const { interaction, app, words } = command;
  const asked = interaction.options.getUser('player');
  const who = asked ? (interaction.options.getMember('player') ?? asked) : interaction.member;
  const figures = await app.store.stats(interaction.guildId, who.id);
  const [name = ''] = readableNames([{ name: who.displayName, computer: false }]);
  await command.rewrite(statsScreen(name, figures, words));
}
