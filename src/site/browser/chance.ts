import type { Random } from '../../rules/random.js';

/** For wordings, random decks and the night's draws. The page deals no cards. */
export const random: Random = (bound) => Math.floor(Math.random() * bound);
