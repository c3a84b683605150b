import { monsterTeamOf, ROLES, type RoleId } from '../registry.js';
import type { Team } from '../role.js';
import type { Dawn, LineUp } from '../trial.js';
import { TEAMS } from './registry.js';

const PARTIES_TO_AN_EPIC = 3;

export function lineUpAt(dawn: Dawn): LineUp {
  const sides = sidesOf(dawn, dawn.roles);
  const monsters = dawn.roles.map(monsterTeamOf);
  return { sides, monsters, epic: isEpic(monsters, sides) };
}

/** Each kind of monster is one party to the battle, and those who hunt them are another. */
export function isEpic(monsters: LineUp['monsters'], sides: readonly Team[]): boolean {
  let parties = sides.some((team) => TEAMS[team].huntsMonsters) ? 1 : 0;
  monsters.forEach((team, index) => {
    if (team !== null && monsters.indexOf(team) === index) parties++;
  });
  return parties >= PARTIES_TO_AN_EPIC;
}

export const sidesOf = (dawn: Dawn, roles: readonly RoleId[]): Team[] =>
  roles.map((role) => sideOf(dawn, ROLES[role].team));

/** The team that members of `team` play for at that dawn. */
export function sideOf(dawn: Dawn, team: Team): Team {
  const joined = TEAMS[team].joins?.(dawn);
  return joined ? sideOf(dawn, joined) : team;
}
