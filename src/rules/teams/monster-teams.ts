import { aliens } from './aliens.js';
import { vampires } from './vampires.js';
import { wolves } from './wolves.js';

/** The teams that the village hunts. Where monsters of several die, the verdict names the first. */
export const MONSTER_TEAMS = { wolves, vampires, aliens } as const;
