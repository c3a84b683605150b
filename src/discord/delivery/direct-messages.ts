import { setTimeout as sleep } from 'node:timers/promises';
import { RESTEvents, RESTJSONErrorCodes as Code } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { FairQueue } from '../../lib/fair-queue.js';
import type { Clock } from '../../runner/ports/clock.js';
import { MINUTE } from '../../lib/time.js';
import { isFinal, QUARANTINED, refusalCode } from '../errors.js';
import type { Screen } from '../views/screen.js';
import type { DeliveryContext } from './context.js';
import { PRIORITY } from './rate-limiter.js';

const REMEMBERED_USERS = 20_000;
/** Refused requests count toward a ban, so a closed inbox is not tried again for an hour. */
const REFUSAL_MEMORY_MS = 60 * MINUTE;
/** Discord publishes no safe rate for opening DMs. One in 25 of the global limit is two a second, by default. */
const REQUESTS_PER_OPENING = 25;

/** The refusals that are about the bot and not the user: each stops the opening of DMs, for every server. */
const BACK_OFFS = new Map<number | null, { readonly minutes: number; readonly why: string }>([
  [Code.OpeningDirectMessagesTooFast, { minutes: 10, why: 'Discord says that the bot opens direct messages too fast' }],
  [QUARANTINED, { minutes: 24 * 60, why: "Discord's anti-spam system has quarantined the bot, until you appeal" }],
]);

export interface DirectMessage {
  readonly guildId: string;
  readonly userId: string;
  readonly nonce: string;
  /** Called once there is somewhere to send it. */
  readonly compose: () => Screen | Promise<Screen>;
  /** A message can wait long for its turn. */
  readonly stillWanted?: () => boolean;
}

type DropReason = 'stopping' | 'paused' | 'refused' | 'too late' | 'failed';

/** One try at each direct message. Nothing waits for one, and nothing depends on one. */
export class DirectMessages {
  private readonly channels = new LRUCache<string, string>({ max: REMEMBERED_USERS });
  private readonly refusing = new LRUCache<string, true>({ max: REMEMBERED_USERS, ttl: REFUSAL_MEMORY_MS });
  private readonly openings = new FairQueue();
  private pauseAfterOpening: Promise<void> | undefined;
  private opensAgainAt = 0;
  private sendsAgainAt = 0;

  constructor(
    private readonly context: DeliveryContext,
    private readonly clock: Clock,
  ) {
    // Of all the requests that Discord refuses, direct messages are the only ones that the bot can do without.
    for (const rest of [context.api.client.rest, context.api.exempt]) {
      rest.on(RESTEvents.InvalidRequestWarning, ({ count, remainingTime }) => {
        this.sendsAgainAt = clock.now() + remainingTime;
        context.log.warn(
          { count, seconds: Math.ceil(remainingTime / 1000) },
          'Discord has refused many requests, and bans an address at 10,000 in ten minutes. Direct messages are paused',
        );
      });
    }
  }

  async send(message: DirectMessage): Promise<void> {
    const dropped = (why: {
      readonly reason: DropReason;
      readonly code?: number | null;
      readonly err?: unknown;
    }): void => this.context.log.info({ guildId: message.guildId, ...why }, 'A direct message was dropped');
    try {
      const reason = await this.deliver(message);
      if (reason) dropped({ reason });
    } catch (err) {
      dropped(isFinal(err) ? { reason: 'refused', code: refusalCode(err) } : { reason: 'failed', err });
    }
  }

  /** Gives the reason if it was not sent. */
  private async deliver(message: DirectMessage): Promise<DropReason | null> {
    const { guildId, userId, nonce, compose } = message;
    const { api } = this.context;
    if (!this.obstacle(message) && !this.channels.has(userId)) {
      await this.openings.add(guildId, () => this.open(message));
    }
    const channelId = this.channels.get(userId);
    if (!channelId || this.obstacle(message)) return this.obstacle(message) ?? 'paused';
    const screen = await compose();
    await api.limiter.turn(guildId, PRIORITY.card);
    const obstacle = this.obstacle(message);
    if (!obstacle) await this.heedingRefusal(userId, api.post(channelId, screen, nonce));
    return obstacle;
  }

  private obstacle({ userId, stillWanted }: DirectMessage): DropReason | null {
    if (this.context.closed.aborted) return 'stopping';
    if (this.clock.now() < this.sendsAgainAt) return 'paused';
    if (this.refusing.has(userId)) return 'refused';
    return stillWanted?.() === false ? 'too late' : null;
  }

  /** One at a time, so that none is on its way when Discord says to stop. */
  private async open(message: DirectMessage): Promise<void> {
    const { guildId, userId } = message;
    const { api } = this.context;
    await this.pauseAfterOpening;
    if (this.channels.has(userId) || this.clock.now() < this.opensAgainAt || this.obstacle(message)) return;
    await api.limiter.turn(guildId, PRIORITY.card);
    this.pauseAfterOpening = sleep(api.limiter.millisecondsFor(REQUESTS_PER_OPENING), undefined, { ref: false });
    this.channels.set(userId, await this.heedingRefusal(userId, api.openDirectChannel(userId)));
  }

  /** Notes what a refusal means for later messages, before the next one has its turn. */
  private async heedingRefusal<T>(userId: string, request: Promise<T>): Promise<T> {
    try {
      return await request;
    } catch (error) {
      const code = refusalCode(error);
      const backOff = BACK_OFFS.get(code);
      if (backOff) {
        const { minutes, why } = backOff;
        this.opensAgainAt = Math.max(this.opensAgainAt, this.clock.now() + minutes * MINUTE);
        const consequence = 'It opens no new ones for now; players still see their cards at the table';
        this.context.log.warn({ code, minutes }, `${why}. ${consequence}`);
      } else if (isFinal(error)) this.refusing.set(userId, true);
      throw error;
    }
  }
}
