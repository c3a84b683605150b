import { chatInputApplicationCommandMention as mention } from 'discord.js';
import type { Command } from '../interaction.js';
import { COLOURS, field, framed } from '../views/parts.js';
import { lines, paragraphs } from '../views/text.js';

export function help(command: Command): Promise<void> {
  const { interaction, app, words } = command;
  const { help: say, subcommands } = words.say.commands;
  const list = Object.entries(subcommands).map(
    ([name, about]) => `${mention(interaction.commandName, name, interaction.commandId)} ${about}`,
  );
  return command.rewrite(
    framed({
      color: COLOURS.lobby,
      title: say.title,
      description: paragraphs(
        lines(...say.steps.map((step, index) => `${index + 1}. ${step}`)),
        app.privacyUrl && say.privacy(app.privacyUrl),
      ),
      fields: field(say.commands, list),
      footer: { text: say.unofficial },
    }),
  );
}
