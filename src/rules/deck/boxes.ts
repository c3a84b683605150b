import { ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';
import type { Box } from '../roles/role.js';

/** In the order of the registry. */
export const BOXES: readonly Box[] = [...new Set(Object.values(ROLES).map(({ box }) => box))];

/** In wake order. */
export function rolesOfBox(box: Box): RoleId[] {
  return ROLE_IDS.filter((role) => ROLES[role].box === box);
}

/** The box, and the bonus roles that came with it. */
export const ALIEN_ROLES: readonly RoleId[] = [...rolesOfBox('alien'), 'body-snatcher', 'empath', 'nostradamus'];

/** Such a deck numbers its seats, and gives the Curator more artifacts. */
export const usesAlienRules = (deck: readonly RoleId[]): boolean => deck.some((card) => ALIEN_ROLES.includes(card));
