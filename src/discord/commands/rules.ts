import { findRole } from '../../i18n/game-words.js';
import { isRoleId } from '../../rules/roles/registry.js';
import type { Control } from '../controls.js';
import { valuesOf, type Click, type Command } from '../interaction.js';
import { rolePage, RULES_PAGES, rulesBody } from '../views/guide/rules.js';
import { escaped } from '../views/text.js';

export function rules(command: Command): Promise<void> {
  const { words } = command;
  const name = command.interaction.options.getString('role');
  if (name === null) return command.rewrite(rulesBody(words));
  const role = findRole(name);
  return role
    ? command.rewrite(rolePage(role, words))
    : command.tell(words.say.commands.rules.unknownRole(escaped(name)));
}

export function rulesClicked(click: Click, { args }: Control): Promise<void> {
  const page = RULES_PAGES.find((each) => each === args[0]);
  if (page) return click.rewrite(rulesBody(click.words, page));
  const [role = ''] = valuesOf(click);
  return isRoleId(role) ? click.rewrite(rolePage(role, click.words)) : click.refuse({ kind: 'illegal' });
}
