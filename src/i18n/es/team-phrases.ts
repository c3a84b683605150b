import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import { game } from './game.js';

/** "la aldea", "los hombres lobo", "el Curtidor", "Groob". */
export function theTeam(team: Team): string {
  const { name } = game.teams[team];
  if (!(team in ROLES)) return `${team === 'village' ? 'la' : 'los'} ${name.toLowerCase()}`;
  const { proper, feminine } = game.roles[team as RoleId];
  return proper ? name : `${feminine ? 'la' : 'el'} ${name}`;
}

export const ofTeam = (team: Team): string => `de ${theTeam(team)}`.replace(/^de el /, 'del ');
