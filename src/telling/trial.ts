import type { PlayedGame } from '../rules/record/record.js';
import { lineUpAt } from '../rules/teams/line-up.js';
import { dawnOf } from '../rules/vote/judge.js';
import { choiceOf, type Trial } from '../rules/vote/trial.js';

/** A finished vote as the teams' rules read it, so that the telling can ask them why. */
export function trialOf({ night, votes: choices, outcome: { roles, sides, guarded, dead } }: PlayedGame): Trial {
  const dawn = dawnOf(night);
  const votes = choices.map((target, seat) => (choiceOf(dawn, seat) === 'protects' ? null : target));
  return { ...lineUpAt(dawn), dawn, choices, votes, roles, sides, guarded, dead };
}
