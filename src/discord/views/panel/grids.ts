import { usesAlienRules } from '../../../rules/deck/boxes.js';
import type { Target } from '../../../rules/places.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { PublicView } from '../../../table/views/public-view.js';
import { fitsRow } from '../room.js';
import { button, spread, type Button, type Row } from '../screen.js';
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

/** Two across, since roles have long names. The Alien box's are so long that each takes the first row with room for it. */
export function roleButtons(
  { deck }: PublicView,
  roles: readonly RoleId[],
  idOf: (role: RoleId) => string,
  { game }: Wording,
): Row[] {
  const buttons = roles.map((role) => button(idOf(role), game.roles[role].name, { emoji: ROLES[role].emoji }));
  if (!usesAlienRules(deck)) return spread(buttons, 2);
  const rows: Button[][] = [];
  for (const each of buttons) {
    const row = rows.find((others) => others.length < 2 && fitsRow([...others, each]));
    if (row) row.push(each);
    else rows.push([each]);
  }
  return rows;
}
