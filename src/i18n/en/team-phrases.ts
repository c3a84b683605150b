import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import { game } from './game.js';

/** "the village", "the werewolves", "the Tanner", "Groob". */
export function theTeam(team: Team): string {
  const { name } = game.teams[team];
  if (!(team in ROLES)) return `the ${name.toLowerCase()}`;
  return game.roles[team as RoleId].proper ? name : `the ${name}`;
}
