import type { Trial } from '../vote/trial.js';
import { monstersWin } from './monster-goal.js';
import { tannerDied } from './tanner.js';
import type { MonsterTeamRules } from './team.js';

/** Every alien, rivals included, voted for a Leader. */
export function isLeaderTaken({ monsters, votes, roles }: Trial): boolean {
  if (!monsters.includes('aliens')) return false;
  return monsters.every((team, seat) => team !== 'aliens' || roles[votes[seat] ?? -1] === 'leader');
}

export const aliens: MonsterTeamRules<'aliens' | 'leader-taken', 'village-alien'> = {
  breed: 'alien',
  defeat: 'village-alien',
  wins: (trial) => monstersWin(trial, 'aliens') || (isLeaderTaken(trial) && !tannerDied(trial)),
  spoils: { teams: ['village'], when: isLeaderTaken },
  victory: (trial) => (isLeaderTaken(trial) ? 'leader-taken' : 'aliens'),
  emblems: { aliens: 'alien', 'leader-taken': 'alien' },
  colours: { deep: '#27520f', glow: '#549a1d', light: '#cdf59a', horizon: '#4f9a35', moon: '#eaffd0' },
};
