import { at } from '../places.js';
import { monsterTeamOf } from '../roles/registry.js';
import type { MonsterTeam } from '../roles/role.js';
import type { Trial } from '../vote/trial.js';
import { tannerDied } from './tanner.js';

/** The teams that lost a monster, each once. */
export function slainMonsters({ dead, roles }: Trial): MonsterTeam[] {
  const slain: MonsterTeam[] = [];
  for (const seat of dead) {
    const team = monsterTeamOf(at(roles, seat));
    if (team !== null && !slain.includes(team)) slain.push(team);
  }
  return slain;
}

/** None of the team's monsters died, nor a Tanner. In an epic battle, a monster of another team did. */
export function monstersWin(trial: Trial, team: MonsterTeam): boolean {
  const slain = slainMonsters(trial);
  return !slain.includes(team) && !tannerDied(trial) && (!trial.epic || slain.length > 0);
}
