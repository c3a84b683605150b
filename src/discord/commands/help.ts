import { chatInputApplicationCommandMention as mention } from 'discord.js';
import type { Command } from '../interaction.js';
import { section } from '../views/screen.js';
import { lines, paragraphs } from '../views/text.js';

export function help(command: Command): Promise<void> {
  const { interaction, app, words } = command;
  const { help: say, subcommands } = words.say.commands;
  const list = Object.entries(subcommands).map(
    ([name, about]) => `${mention(interaction.commandName, name, interaction.commandId)} ${about}`,
  );
  return command.rewrite({
    colour: 'lobby',
    title: say.title,
    body: paragraphs(
      lines(...say.steps.map((step, index) => `${index + 1}. ${step}`)),
      app.privacyUrl && say.privacy(app.privacyUrl),
    ),
    sections: [section(say.commands, list)],
    footnote: say.unofficial,
  });
}
