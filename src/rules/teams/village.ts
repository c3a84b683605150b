import type { RoleId } from '../roles/registry.js';
import type { MonsterTeam } from '../roles/role.js';
import type { TeamRules } from './team.js';
import { slainMonsters } from './monster-goal.js';
import { MONSTER_TEAMS } from './monster-teams.js';

/** `peace` is a win with no monster among the players, and no death. */
type VillageVictory = (typeof MONSTER_TEAMS)[MonsterTeam]['defeat'] | 'peace' | 'village-epic';

const PREY = Object.keys(MONSTER_TEAMS) as readonly MonsterTeam[];
const VICTORIES: readonly VillageVictory[] = [
  ...PREY.map((team) => MONSTER_TEAMS[team].defeat),
  'peace',
  'village-epic',
];

export const village: TeamRules<VillageVictory> = {
  huntsMonsters: true,
  wins(trial) {
    if (!trial.monsters.some(Boolean)) return trial.dead.length === 0;
    return slainMonsters(trial).length >= (trial.epic ? 2 : 1);
  },
  victory(trial) {
    if (trial.epic) return 'village-epic';
    const slain = slainMonsters(trial);
    const beaten = PREY.find((team) => slain.includes(team));
    return beaten ? MONSTER_TEAMS[beaten].defeat : 'peace';
  },
  emblems: Object.fromEntries(VICTORIES.map((victory) => [victory, 'villager'])) as Record<VillageVictory, RoleId>,
  colours: { deep: '#154a5c', glow: '#24798a', light: '#a9ecdf', horizon: '#d98a5f', moon: '#fff1c9' },
};
