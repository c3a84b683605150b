import type { RoleCatalogue } from '../../catalogue/game.js';
import { base } from './base.js';
import { bonus } from './bonus.js';
import { daybreak } from './daybreak.js';
import { vampire } from './vampire.js';

export const roles: RoleCatalogue = { ...base, ...daybreak, ...vampire, ...bonus };
