import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayDispatchEvents as Dispatch, GatewayOpcodes, Status, type Client, type Guild } from 'discord.js';
import type { Logger } from 'pino';
import { LATE, within } from '../../lib/deadline.js';
import type { Gateway } from '../../runner/ports/gateway.js';

/** A click that Discord hands over this late can still be answered. */
const RECONNECT_GRACE_MS = 1500;
/** A shard may send 120 events a minute, which joining voice channels needs too. Asking this seldom uses a quarter. */
const ANSWER_LIFE_MS = 2000;
/** The wait is in five parts, so that a stall of this process cannot use it all up. */
const ANSWER_WAITS_MS = [500, 500, 500, 500, 500];
const ASK_AGAIN_MS = 15_000;
const SIGNS_OF_LIFE = [Dispatch.GuildMembersChunk, Dispatch.InteractionCreate, Dispatch.VoiceStateUpdate];

class ShardHealth {
  state: 'up' | 'reconnecting' | 'down' | 'silent' = 'up';
  heardAt = -Infinity;
  answeredAt = -Infinity;
  grace: NodeJS.Timeout | undefined;
  checking: Promise<void> | undefined;
  settleCheck: () => void = () => undefined;
}

/** Tells whether clicks can reach the bot. The library's own heartbeat takes over a minute to find a dead connection. */
export class GatewayHealth implements Gateway {
  private readonly shards = new Map<number, ShardHealth>();
  private listener: () => void = () => undefined;

  constructor(
    private readonly client: Client,
    private readonly log: Logger,
  ) {
    client.on(Events.ShardReconnecting, (id) => this.reconnect(id));
    client.on(Events.ShardResume, (id) => this.regain(id));
    client.on(Events.ShardReady, (id) => {
      // A new session is not told of the clicks that the old one missed.
      if (this.shard(id).state !== 'up') this.lose(id, 'down');
      this.regain(id);
    });
    client.on(Events.GuildUnavailable, () => this.listener());
    client.on(Events.GuildAvailable, () => this.listener());
    for (const event of SIGNS_OF_LIFE) client.ws.on(event, (_, id) => this.hear(id, event));
  }

  hasServer(guildId: string): boolean {
    return this.client.guilds.cache.has(guildId);
  }

  takesClicks(guildId: string): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    return !!guild?.available && ['up', 'reconnecting'].includes(this.shard(guild.shardId).state);
  }

  async check(guildId: string): Promise<void> {
    const guild = this.client.guilds.cache.get(guildId);
    if (!guild || !this.takesClicks(guildId)) return;
    const shard = this.shard(guild.shardId);
    if (shard.state === 'up' && performance.now() - shard.answeredAt < ANSWER_LIFE_MS) return;
    await (shard.checking ??= this.awaitAnswer(guild).finally(() => (shard.checking = undefined)));
  }

  onChange(listener: () => void): void {
    this.listener = listener;
  }

  private async awaitAnswer(guild: Guild): Promise<void> {
    const shard = this.shard(guild.shardId);
    const askedAt = performance.now();
    const settled = new Promise<void>((resolve) => (shard.settleCheck = resolve));
    this.ask(guild);
    for (const ms of ANSWER_WAITS_MS) if ((await within(ms, settled)) !== LATE) return;
    // Only the answer ends the wait early: if a click did, a call's length would show that someone had clicked.
    // A gateway that has never answered this request is not judged by its silence.
    if (shard.state !== 'up' || shard.heardAt > askedAt || shard.answeredAt === -Infinity) return;
    this.lose(guild.shardId, 'silent');
    void this.askUntilHeard(guild.shardId);
  }

  /** Asking for one member, the bot itself, needs no privileged intent. */
  private ask({ id, shard, client }: Guild): void {
    if (shard.status !== Status.Ready) return;
    shard.send({ op: GatewayOpcodes.RequestGuildMembers, d: { guild_id: id, user_ids: [client.user.id] } });
  }

  private async askUntilHeard(id: number): Promise<void> {
    await sleep(ASK_AGAIN_MS, undefined, { ref: false });
    if (this.shard(id).state !== 'silent' || !this.client.isReady()) return;
    const guild = this.client.guilds.cache.find(({ shardId, available }) => shardId === id && available);
    if (guild) this.ask(guild);
    await this.askUntilHeard(id);
  }

  private hear(id: number, event: Dispatch): void {
    const shard = this.shard(id);
    shard.heardAt = performance.now();
    if (shard.state === 'silent') this.regain(id);
    if (event !== Dispatch.GuildMembersChunk) return;
    shard.answeredAt = shard.heardAt;
    shard.settleCheck();
  }

  private reconnect(id: number): void {
    const shard = this.shard(id);
    if (shard.state === 'silent') shard.state = 'down';
    if (shard.state !== 'up') return;
    shard.state = 'reconnecting';
    shard.grace = setTimeout(() => this.lose(id, 'down'), RECONNECT_GRACE_MS).unref();
  }

  private lose(id: number, state: 'down' | 'silent'): void {
    const shard = this.shard(id);
    if (shard.state !== 'down') this.log.warn({ shard: id }, "Discord's gateway is lost. Games wait for it");
    shard.state = state;
    shard.settleCheck();
    this.listener();
  }

  private regain(id: number): void {
    const shard = this.shard(id);
    const wasLost = shard.state === 'down' || shard.state === 'silent';
    clearTimeout(shard.grace);
    shard.state = 'up';
    shard.settleCheck();
    if (!wasLost) return;
    this.log.info({ shard: id }, "Discord's gateway is back");
    this.listener();
  }

  private shard(id: number): ShardHealth {
    const shard = this.shards.get(id) ?? new ShardHealth();
    this.shards.set(id, shard);
    return shard;
  }
}
