import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import { game } from './game.js';

/** "a vila", "os lobisomens", "o Curtidor". */
export function theTeam(team: Team): string {
  const { name } = game.teams[team];
  if (!(team in ROLES)) return `${team === 'village' ? 'a' : 'os'} ${name.toLowerCase()}`;
  return `${game.roles[team as RoleId].feminine ? 'a' : 'o'} ${name}`;
}

export const ofTeam = (team: Team): string => `d${theTeam(team)}`;
