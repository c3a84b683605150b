import { findRole } from '../../i18n/game-words.js';
import { isRoleId, ROLE_IDS } from '../../rules/roles/registry.js';
import { valuesOf, type Click, type Command } from '../interaction.js';
import { roleMenus, roleRules, rulesBody } from '../views/guide/rules.js';
import { escaped } from '../views/text.js';

export function rules(command: Command): Promise<void> {
  const { words } = command;
  const name = command.interaction.options.getString('role');
  if (name === null) return command.rewrite(rulesBody(words));
  const role = findRole(name);
  return role
    ? command.rewrite(roleRules(role, words))
    : command.tell(words.say.commands.rules.unknownRole(escaped(name)));
}

/** The message keeps its menus, so that one role can be read after another. */
export function rolePicked(click: Click): Promise<void> {
  const [role = ''] = valuesOf(click);
  if (!isRoleId(role)) return click.refuse({ kind: 'illegal' });
  return click.rewrite({ ...roleRules(role, click.words), rows: roleMenus(ROLE_IDS, click.words) });
}
