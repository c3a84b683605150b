import type { RoleCatalogue } from '../../catalogue/game.js';
import { base } from './base.js';
import { daybreak } from './daybreak.js';

export const roles: RoleCatalogue = { ...base, ...daybreak };
