import { SECOND } from '../lib/time.js';
import type { Cancel } from './ports/clock.js';
import type { Game } from './game.js';
import type { Ports } from './ports/ports.js';

export const PULSE_MS = SECOND;

/**
 * Makes games wait while the bot cannot save or take clicks. It finds that out by itself, at a steady pace: a game that
 * waited because a move could not be saved would tell everyone that somebody had moved.
 */
export class Health {
  private cancelPulse: Cancel | undefined;
  private isProbing = false;
  private isStopped = false;
  private saves = true;

  constructor(
    private readonly ports: Ports,
    private readonly games: () => Game[],
  ) {
    ports.gateway.onChange(() => this.tellGames());
  }

  /** Goes on until no game is left, so that an idle bot leaves its disk alone. */
  watch(): void {
    this.cancelPulse ??= this.ports.clock.after(PULSE_MS, () => {
      this.cancelPulse = undefined;
      if (this.games().length === 0) return;
      this.watch();
      if (!this.isProbing) void this.probeDatabase();
    });
  }

  stop(): void {
    this.isStopped = true;
    this.cancelPulse?.();
  }

  private async probeDatabase(): Promise<void> {
    this.isProbing = true;
    this.saves = await this.ports.store.probe().then(
      () => true,
      () => false,
    );
    this.isProbing = false;
    this.tellGames();
  }

  private tellGames(): void {
    if (this.isStopped) return;
    for (const game of this.games()) {
      if (!this.saves || !this.ports.gateway.takesClicks(game.table.guildId)) game.wait();
      if (this.saves) void game.catchUp();
    }
  }
}
