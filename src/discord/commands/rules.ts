import type { APIEmbed } from 'discord.js';
import { findRole } from '../../i18n/game-words.js';
import type { RoleId } from '../../rules/registry.js';
import type { Command } from '../interaction.js';
import { roleEmbed } from '../views/card.js';
import { COLOURS, field, framed } from '../views/parts.js';
import { escaped } from '../views/text.js';
import type { Wording } from '../views/wording.js';

export function rules(command: Command): Promise<void> {
  const { words } = command;
  const name = command.interaction.options.getString('role');
  if (name === null) return command.rewrite(framed(gameRules(words)));
  const role = findRole(name);
  return role
    ? command.rewrite(framed(roleRules(role, words)))
    : command.tell(words.say.commands.rules.unknownRole(escaped(name)));
}

function gameRules({ say, game }: Wording): APIEmbed {
  const fields = game.howToPlay.flatMap(({ title, text }) => field(title, [text]));
  return { color: COLOURS.lobby, title: say.commands.rules.title, fields, footer: { text: say.commands.rules.more } };
}

function roleRules(role: RoleId, words: Wording): APIEmbed {
  const card = roleEmbed(role, words);
  const rulings = words.game.roles[role].rulings.map((ruling) => `• ${ruling}`);
  return {
    ...card,
    title: words.role(role),
    fields: [...(card.fields ?? []), ...field(words.say.commands.rules.rulings, rulings)],
  };
}
