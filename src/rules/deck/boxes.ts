import { ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';
import type { Box } from '../roles/role.js';

/** In the order of the registry. */
export const BOXES: readonly Box[] = [...new Set(Object.values(ROLES).map(({ box }) => box))];

/** In wake order. */
export function rolesOfBox(box: Box): RoleId[] {
  return ROLE_IDS.filter((role) => ROLES[role].box === box);
}
