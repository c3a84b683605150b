import { MINUTE } from '../lib/time.js';
import { isRemoved } from '../table/lobby/queue.js';
import { isOver, type Player, type Table } from '../table/state.js';
import type { Game } from './game.js';
import type { Cancel } from './ports/clock.js';
import type { Ports } from './ports/ports.js';
import type { EveningPlace, KeptTable } from './ports/store.js';
import { eveningLingersMs } from './saving/kept-table.js';

const GAMES_FOR_A_PODIUM = 3;
/** Once a channel has had no table for this long, its removals lapse. */
export const REMOVALS_LAST_MS = 6 * 60 * MINUTE;
const SWEEP_MS = MINUTE;

type Channel = Pick<EveningPlace, 'guildId' | 'channelId'>;

/** Whom a new table takes over as removed from the channel's last one, whichever evening that belonged to. */
export function stillRemoved(last: KeptTable | null, now: number): readonly Player[] {
  return last && now - last.savedAt < REMOVALS_LAST_MS ? last.removed : [];
}

/** Looks after evenings between their tables, and ends each with its podium. A restart loses none: their ends are stored. */
export class Evenings {
  private cancelSweep: Cancel | undefined;
  private isStopped = false;

  constructor(
    private readonly ports: Ports,
    private readonly gamesIn: (channel: Channel) => readonly Game[],
  ) {}

  /** It goes on once a minute, and so makes up for any ending that failed. */
  async sweep(): Promise<void> {
    const { store, clock } = this.ports;
    if (this.isStopped) return;
    this.cancelSweep = clock.after(SWEEP_MS, () => void this.sweep());
    const over = await store.eveningsOver(clock.wallTime()).catch((): EveningPlace[] => []);
    for (const place of over) await this.endIfLeft(place);
  }

  stop(): void {
    this.isStopped = true;
    this.cancelSweep?.();
  }

  /** Players can see a table end before it is stored. Undefined if it cannot be read. */
  async lastTableIn(channel: Channel): Promise<KeptTable | null | undefined> {
    await Promise.all(this.gamesIn(channel).flatMap((game) => (isOver(game.table) ? game.idle() : [])));
    return this.ports.store.lastTableIn(channel.guildId, channel.channelId).catch(() => undefined);
  }

  /**
   * For a new table that is saved, and not yet shown. It ends the evening of the channel's `last` one, if that is another.
   * False if someone whom it took over as removed has been forgotten meanwhile.
   */
  async follow(last: KeptTable | null, table: Table): Promise<boolean> {
    if (!last) return true;
    const latest = table.removed.length > 0 ? await this.lastTableIn(table) : last;
    if (!latest || !table.removed.every(({ id }) => isRemoved(latest, id))) return false;
    if (last.eveningId !== table.eveningId) await this.end({ ...last, channelId: table.channelId });
    return true;
  }

  tableGone(table: Table): void {
    if (eveningLingersMs(table) === 0) void this.endIfLeft(table);
  }

  /** False if it gave no podium. */
  async end(place: EveningPlace): Promise<boolean> {
    const score = await this.ports.store.endEvening(place.guildId, place.eveningId).catch(() => null);
    if (!score || score.games < GAMES_FOR_A_PODIUM || score.winners.length === 0) return false;
    this.ports.display.showPodium(place, score);
    return true;
  }

  /** A message under a running game would push its panels off the screen. */
  private async endIfLeft(place: EveningPlace): Promise<void> {
    const isLeft = this.gamesIn(place).length === 0;
    if (isLeft && !this.isStopped && this.ports.gateway.hasServer(place.guildId)) await this.end(place);
  }
}
