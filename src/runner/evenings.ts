import { MINUTE } from '../lib/time.js';
import type { Player } from '../table/state.js';
import type { Cancel } from './ports/clock.js';
import type { Ports } from './ports/ports.js';
import type { EveningPlace, KeptTable } from './ports/store.js';

export const GAMES_FOR_A_PODIUM = 3;
/** Once a channel has had no table for this long, its removals lapse. */
export const REMOVALS_LAST_MS = 6 * 60 * MINUTE;
const SWEEP_MS = MINUTE;

/** Whom a new table takes over as removed from the channel's last one, whichever evening that belonged to. */
export function stillRemoved(last: KeptTable | null, now: number): readonly Player[] {
  return last && now - last.savedAt < REMOVALS_LAST_MS ? last.removed : [];
}

/** Ends evenings, each with its podium. When one is over is stored, so a restart loses none. */
export class Evenings {
  private cancelSweep: Cancel | undefined;
  private isRunning = false;

  constructor(
    private readonly ports: Ports,
    private readonly hasTable: (place: EveningPlace) => boolean,
  ) {}

  start(): void {
    this.isRunning = true;
    this.sweep();
  }

  stop(): void {
    this.isRunning = false;
    this.cancelSweep?.();
  }

  /** Whatever fails is left to the next sweep. */
  sweep(): void {
    const { clock, log } = this.ports;
    if (!this.isRunning) return;
    this.cancelSweep?.();
    this.cancelSweep = clock.after(SWEEP_MS, () => this.sweep());
    this.endThoseOver().catch((err: unknown) => log.debug({ err }, 'An evening could not be ended'));
  }

  /** False if it had no podium to give. */
  async end(place: EveningPlace): Promise<boolean> {
    const score = await this.ports.store.endEvening(place.guildId, place.eveningId);
    if (!score || score.games < GAMES_FOR_A_PODIUM || score.winners.length === 0) return false;
    this.ports.display.showPodium(place, score);
    return true;
  }

  private async endThoseOver(): Promise<void> {
    const { store, clock, gateway } = this.ports;
    for (const place of await store.eveningsOver(clock.wallTime())) {
      // A message under a running game would push its panels off the screen.
      if (this.isRunning && gateway.hasServer(place.guildId) && !this.hasTable(place)) await this.end(place);
    }
  }
}
