import type { Logger } from 'pino';
import type { Client } from 'discord.js';
import PQueue from 'p-queue';
import type { Cancel, Clock } from '../../runner/ports/clock.js';
import type { Membership, ServerStore } from '../../runner/ports/store.js';
import { MINUTE } from '../../lib/time.js';

export const KEPT_AFTER_REMOVAL_MS = 7 * 24 * 60 * MINUTE;
const SWEEP_MS = MINUTE;
const ROWS_PER_WRITE = 500;

interface Surroundings {
  readonly client: Client;
  /** Whether the client's list of servers is up to date. */
  readonly isConnected: () => boolean;
  readonly store: ServerStore;
  readonly clock: Clock;
  readonly log: Logger;
}

/** Deletes what has been kept long enough: tables after a day, and a server a week after it removed this application. */
export class Retention {
  private readonly sweeps = new PQueue({ concurrency: 1, autoStart: false });
  /** Read once: no other process writes to these servers' rows. */
  private memberships: Map<string, Membership> | undefined;
  /** When this process saw each removal, by `clock.now()`, so that a wrong date at the time deletes nothing early. */
  private readonly noticedAt = new Map<string, number>();
  private cancelNext: Cancel | undefined;

  constructor(private readonly surroundings: Surroundings) {}

  start(): void {
    this.sweeps.start();
    this.sweep();
  }

  /** Whatever fails is left to the next sweep. */
  sweep(): void {
    const { clock, log } = this.surroundings;
    if (this.sweeps.isPaused || this.sweeps.size > 0) return;
    this.cancelNext?.();
    this.cancelNext = clock.after(SWEEP_MS, () => this.sweep());
    this.sweeps.add(() => this.deleteWhatIsDue()).catch((err: unknown) => log.debug({ err }, 'A sweep was cut short'));
  }

  stop(): void {
    this.sweeps.pause();
    this.cancelNext?.();
  }

  private async deleteWhatIsDue(): Promise<void> {
    const { client, store, clock, log, isConnected } = this.surroundings;
    await store.expireTables(clock.wallTime());
    const applicationId = client.application?.id;
    if (!applicationId || !isConnected()) return;
    const memberships = (this.memberships ??= await this.read(applicationId));
    const changes = this.changes(memberships, applicationId);
    while (changes.length > 0) {
      const some = changes.splice(0, ROWS_PER_WRITE);
      await store.noteMemberships(some);
      for (const membership of some) this.remember(memberships, membership);
    }
    for (const { guildId, applicationId: owner, removedAt } of memberships.values()) {
      const isDue = removedAt !== null && clock.wallTime() - removedAt >= KEPT_AFTER_REMOVAL_MS;
      if (!isDue || owner !== applicationId || client.guilds.cache.has(guildId)) continue;
      await store.forgetServer(guildId);
      memberships.delete(guildId);
      this.noticedAt.delete(guildId);
      log.info({ server: guildId }, 'A week has passed since this server removed the bot. Its data is deleted');
    }
  }

  private async read(applicationId: string): Promise<Map<string, Membership>> {
    const { client, store, log } = this.surroundings;
    const memberships = new Map((await store.memberships()).map((each) => [each.guildId, each]));
    const ownerOf = (guildId: string): string => memberships.get(guildId)?.applicationId ?? 'unknown';
    const strangers = (await store.serverIds()).filter(
      (guildId) => !client.guilds.cache.has(guildId) && ownerOf(guildId) !== applicationId,
    );
    if (strangers.length > 0) {
      log.warn(
        { servers: strangers.length, storedBy: [...new Set(strangers.map(ownerOf))], application: applicationId },
        'The database holds servers in which this application has never been seen. Their data is left as it is. If the bot should be in them, check DISCORD_TOKEN and DATABASE_URL',
      );
    }
    return memberships;
  }

  /** Discord does not tell of a removal while the bot is off, so its list of servers is all there is to go by. */
  private changes(memberships: ReadonlyMap<string, Membership>, applicationId: string): Membership[] {
    const { client, clock } = this.surroundings;
    const joined = [...client.guilds.cache.keys()].flatMap((guildId) => {
      const known = memberships.get(guildId);
      this.noticedAt.delete(guildId);
      return known?.applicationId === applicationId && known.removedAt === null
        ? []
        : { guildId, applicationId, removedAt: null };
    });
    const left = [...memberships.values()].flatMap((known) => {
      const { guildId } = known;
      if (known.applicationId !== applicationId || client.guilds.cache.has(guildId)) return [];
      if (known.removedAt === null && !this.noticedAt.has(guildId)) this.noticedAt.set(guildId, clock.now());
      const noticedAt = this.noticedAt.get(guildId);
      if (noticedAt === undefined) return [];
      const removedAt = clock.wallTime() - (clock.now() - noticedAt);
      return known.removedAt !== null && Math.abs(removedAt - known.removedAt) < SWEEP_MS
        ? []
        : { ...known, removedAt };
    });
    return [...joined, ...left];
  }

  private remember(memberships: Map<string, Membership>, membership: Membership): void {
    const { guildId: server, removedAt } = membership;
    const wasRemoved = (memberships.get(server)?.removedAt ?? null) !== null;
    memberships.set(server, membership);
    if (wasRemoved === (removedAt !== null)) return;
    this.surroundings.log.info(
      { server },
      wasRemoved
        ? 'Invited back to a server. Its data is kept'
        : 'Removed from a server. Its data is deleted in a week, unless the bot is invited back',
    );
  }
}
