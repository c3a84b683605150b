import type { Logger } from 'pino';
import type { Random } from '../../rules/random.js';
import type { Clock } from './clock.js';
import type { ComputerPlayers } from './computer-players.js';
import type { Gateway } from './gateway.js';
import type { Narrator } from './narrator.js';
import type { Display } from './display.js';
import type { GameStore } from './store.js';

/** All that the runner needs of the world. */
export interface Ports {
  readonly clock: Clock;
  /** Deals cards, so it must be unpredictable. */
  readonly random: Random;
  readonly store: GameStore;
  readonly gateway: Gateway;
  readonly display: Display;
  readonly narrator: Narrator;
  readonly computers: ComputerPlayers;
  readonly log: Logger;
}
