import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { RoleCatalogue } from '../../catalogue/game.js';
import { alien } from './alien.js';
import { base } from './base.js';
import { bonus } from './bonus.js';
import { daybreak } from './daybreak.js';
import { vampire } from './vampire.js';

export const roles: RoleCatalogue = { ...base, ...daybreak, ...vampire, ...alien, ...bonus };

export function articleOf(role: RoleId): string {
  const [definite, indefinite] = roles[role].feminine ? ['a', 'uma'] : ['o', 'um'];
  return ROLES[role].copies > 1 ? indefinite : definite;
}
