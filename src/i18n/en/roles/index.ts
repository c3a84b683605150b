import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { RoleCatalogue } from '../../catalogue/game.js';
import { alien } from './alien.js';
import { base } from './base.js';
import { bonus } from './bonus.js';
import { daybreak } from './daybreak.js';
import { vampire } from './vampire.js';

export const roles: RoleCatalogue = { ...base, ...daybreak, ...vampire, ...alien, ...bonus };

/** "the Seer", "a Mason", "Renfield". */
export function withArticle(role: RoleId, name: string): string {
  if (roles[role].proper) return name;
  return ROLES[role].copies > 1 ? aRole(role, name) : `the ${name}`;
}

/** `name` may be marked up, so the article comes from the plain one. */
export const aRole = (role: RoleId, name: string): string =>
  `${/^[AEIOU]/.test(roles[role].name) ? 'an' : 'a'} ${name}`;
