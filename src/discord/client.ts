import { Client, GatewayIntentBits, Options, type ClientOptions, type RESTOptions } from 'discord.js';
import type { Shards } from '../lib/shards.js';
import { makeRequest } from './transport.js';

export interface Connection {
  readonly apiUrl?: string;
  /** Null for as many as Discord recommends. */
  readonly shards: Shards | null;
  readonly requestsPerSecond: number;
}

/** The library keeps a queue for each channel and each interaction token, by default for an hour. */
const QUEUE_SWEEP_MS = 30_000;

export function restOptions({ apiUrl }: Connection): Partial<RESTOptions> {
  return { ...(apiUrl ? { api: apiUrl } : {}), handlerSweepInterval: QUEUE_SWEEP_MS, makeRequest };
}

/** It keeps servers, channels, roles and voice states, which permissions and voice need, and of people only itself. */
export function createClient(connection: Connection): Client {
  const { shards, requestsPerSecond } = connection;
  const onlyItself = { maxSize: 0, keepOverLimit: (entry: { id: string }): boolean => entry.id === client.user?.id };
  const sharding: Partial<ClientOptions> = shards
    ? { shards: shards.ids, shardCount: shards.count }
    : { shards: 'auto' };
  const client: Client = new Client({
    ...sharding,
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
    allowedMentions: { parse: [] },
    enforceNonce: true,
    rest: { ...restOptions(connection), globalRequestsPerSecond: requestsPerSecond },
    makeCache: Options.cacheWithLimits({
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      ReactionManager: 0,
      ThreadMemberManager: 0,
    }),
    sweepers: {
      ...Options.DefaultSweeperSettings,
      voiceStates: { interval: 600, filter: () => (state) => state.channelId === null },
    },
  });
  return client;
}
