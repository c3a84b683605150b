import type { Seat } from '../places.js';
import type { Team } from '../roles/role.js';
import type { Trial } from '../vote/trial.js';
import type { TeamRules } from './team.js';

/** The goals of which Nostradamus needs one met, each as a team and a seat that has it. None if the village's stands in. */
export function foretoldGoals({
  dawn,
  roles,
  sides,
  monsters,
}: Pick<Trial, 'dawn' | 'roles' | 'sides' | 'monsters'>): { team: Team; seat: Seat }[] {
  const foretold = dawn.announced?.nostradamus ?? 'village';
  return sides.flatMap((team, seat) => {
    if (team === foretold || monsters[seat] === foretold) return { team: foretold, seat };
    // A card that foretells itself may be judged as another, as an Assassin with no mark is as a villager.
    return roles[seat] === foretold ? { team, seat } : [];
  });
}

export const nostradamus: TeamRules<'nostradamus'> = {
  solitary: true,
  neutral: true,
  wins(trial, seat, isMet) {
    if (trial.dead.includes(seat)) return false;
    const goals = foretoldGoals(trial);
    return goals.length > 0 ? goals.some((goal) => isMet(trial, goal.team, goal.seat)) : isMet(trial, 'village', seat);
  },
  victory: () => 'nostradamus',
  emblems: { nostradamus: 'nostradamus' },
  colours: { deep: '#54480f', glow: '#94801c', light: '#f5e799', horizon: '#a08c2c', moon: '#fff8d0' },
};
