import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { RoleCatalogue } from '../../catalogue/game.js';
import { base } from './base.js';
import { bonus } from './bonus.js';
import { daybreak } from './daybreak.js';
import { vampire } from './vampire.js';

export const roles: RoleCatalogue = { ...base, ...daybreak, ...vampire, ...bonus };

export function articleOf(role: RoleId): string {
  const [definite, indefinite] = roles[role].feminine ? ['a', 'uma'] : ['o', 'um'];
  return ROLES[role].copies > 1 ? indefinite : definite;
}
