import type { Team } from '../roles/role.js';

export const MOST_FORESEEN = 3;

/** What a card of that team foretells. Nostradamus stops at any but the village. */
export const prophecyOf = (team: Team): Team => (team === 'nostradamus' ? 'village' : team);

/** Those that a deck can give, each once. `teams` are its cards'. */
export const propheciesOf = (teams: readonly Team[]): Team[] => [...new Set(teams.map(prophecyOf))];
