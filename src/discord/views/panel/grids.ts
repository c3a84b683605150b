import type { Target } from '../../../rules/places.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { PublicView } from '../../../table/views/public-view.js';
import { button, spread, type Row } from '../screen.js';
import { withShortNames, type Wording } from '../wording.js';

export function targetButtons(
  view: PublicView,
  targets: readonly Target[],
  idOf: (target: Target) => string,
  words: Wording,
): Row[] {
  const names = withShortNames(view, words);
  const buttons = targets.map((target) => button(idOf(target), names.targetLabel(target)));
  return spread(buttons, 3);
}

/** Two across, since roles have long names. */
export function roleButtons(roles: readonly RoleId[], idOf: (role: RoleId) => string, { game }: Wording): Row[] {
  const buttons = roles.map((role) => button(idOf(role), game.roles[role].name, { emoji: ROLES[role].emoji }));
  return spread(buttons, 2);
}
