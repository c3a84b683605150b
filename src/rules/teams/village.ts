import { isMonster, isVampire, isWerewolf, type RoleId } from '../registry.js';
import type { Team } from '../role.js';
import type { TeamRules } from '../team.js';
import { someoneDied } from '../trial.js';

/** The village faces both kinds of monster at once. */
export function isEpic(roles: readonly RoleId[], sides: readonly Team[]): boolean {
  return sides.includes('vampires') && roles.some(isWerewolf) && sides.includes('village');
}

/** `peace` is a win with no monster among the players, and no death. `village` is a win over a werewolf. */
export const village: TeamRules<'village' | 'peace' | 'village-vampire' | 'village-epic'> = {
  wins(trial) {
    if (trial.epic) return someoneDied(trial, isWerewolf) && someoneDied(trial, isVampire);
    return someoneDied(trial, isMonster) || (trial.dead.length === 0 && !trial.roles.some(isMonster));
  },
  victory(trial) {
    if (trial.epic) return 'village-epic';
    if (trial.dead.length === 0) return 'peace';
    return someoneDied(trial, isWerewolf) ? 'village' : 'village-vampire';
  },
  emblems: { village: 'villager', peace: 'villager', 'village-vampire': 'villager', 'village-epic': 'villager' },
  colours: { deep: '#154a5c', glow: '#24798a', light: '#a9ecdf', horizon: '#d98a5f', moon: '#fff1c9' },
};
