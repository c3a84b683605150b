import {
  Client,
  DefaultRestOptions,
  GatewayIntentBits,
  Options,
  type ClientOptions,
  type RateLimitData,
  type RESTOptions,
} from 'discord.js';
import { httpAgent, type Proxying } from '../../lib/http-agent.js';
import type { Shards } from '../../lib/shards.js';
import { noteLimit, refuseFalseWait } from './clock-steps.js';
import { isLong, waitOf } from './long-waits.js';

/** Where Discord is, and how fast the bot may send it requests. */
export interface DiscordAccess extends Proxying {
  readonly apiUrl?: string;
  /** Null for as many as Discord recommends. */
  readonly shards: Shards | null;
  readonly requestsPerSecond: number;
  /** A request fails at a long rate limit, where the bot would wait it out. */
  readonly isImpatient?: boolean;
}

/** The library keeps a queue for each channel and each interaction token, by default for an hour. */
const QUEUE_SWEEP_MS = 30_000;
/** A tenth of what Discord bans an address for. */
const INVALID_REQUESTS_PER_WARNING = 1000;
/** The library holds events back until every server has arrived, or none has for this long. By default, 15 s. */
const SERVER_WAIT_MS = 1500;
const LONGEST_EDIT_WAIT_MS = 10_000;
const UNTOLD_WAIT_SECONDS = 60;

/** Error 30046, too many edits of a message over an hour old, comes as a 429. A new message is quicker than waiting. */
function isOldMessageLimit({ global, method, route, sublimitTimeout }: RateLimitData): boolean {
  const isEdit = method.toUpperCase() === 'PATCH' && route === '/channels/:id/messages/:id';
  return isEdit && !global && sublimitTimeout > LONGEST_EDIT_WAIT_MS;
}

/** A block of the address may come with no Retry-After, and the library then repeats the request with no pause. */
const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status === 429 && !response.headers.has('Retry-After')) {
    response.headers.set('Retry-After', String(UNTOLD_WAIT_SECONDS));
  }
  noteLimit(response);
  return response;
};

export function restOptions(access: DiscordAccess): Partial<RESTOptions> {
  const { apiUrl, isImpatient = false } = access;
  return {
    makeRequest,
    rejectOnRateLimit: (limit) => {
      refuseFalseWait(limit);
      return isOldMessageLimit(limit) || (isImpatient && isLong(waitOf(limit)));
    },
    ...(apiUrl ? { api: apiUrl } : {}),
    agent: httpAgent(access),
    handlerSweepInterval: QUEUE_SWEEP_MS,
    invalidRequestWarningInterval: INVALID_REQUESTS_PER_WARNING,
  };
}

/** It caches servers, channels, roles and voice states, which permissions and voice need, and no user but the bot. */
export function createClient(access: DiscordAccess): Client {
  const { shards, requestsPerSecond } = access;
  const onlyItself = { maxSize: 0, keepOverLimit: (entry: { id: string }): boolean => entry.id === client.user?.id };
  const sharding: Partial<ClientOptions> = shards
    ? { shards: shards.ids, shardCount: shards.count }
    : { shards: 'auto' };
  const client: Client = new Client({
    ...sharding,
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
    allowedMentions: { parse: [] },
    enforceNonce: true,
    rest: {
      ...restOptions(access),
      globalRequestsPerSecond: requestsPerSecond,
    },
    waitGuildTimeout: SERVER_WAIT_MS,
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
