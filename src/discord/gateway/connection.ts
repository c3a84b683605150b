import { once } from 'node:events';
import {
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  RateLimitError,
  RESTEvents,
  Status,
  type Client,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import { EXIT_TOKEN_REJECTED, Failure } from '../../lib/failure.js';
import { registerCommands } from '../commands/register.js';
import { logLongWaits } from './long-waits.js';

const REGISTER_RETRY_MS = 60_000;

const tokenRejected = (): Failure =>
  new Failure(
    'Discord rejected DISCORD_TOKEN: press Reset Token on the Bot page of the Developer Portal, and use the new one.',
    EXIT_TOKEN_REJECTED,
  );

function fatalClose(code: GatewayCloseCodes): Failure {
  if (code === GatewayCloseCodes.AuthenticationFailed) return tokenRejected();
  const sharding = code === GatewayCloseCodes.ShardingRequired || code === GatewayCloseCodes.InvalidShard;
  return new Failure(
    `Discord closed the gateway for good, with code ${code}.${sharding ? ' Check SHARD_COUNT and SHARD_IDS, or unset both.' : ''}`,
  );
}

/** The bot's connection to Discord's gateway. */
export class GatewayConnection {
  /** Resolves when Discord rejects the token, or closes the gateway with a code that forbids coming back. */
  readonly failed: Promise<Failure>;
  rateLimited = 0;

  constructor(
    private readonly client: Client,
    otherRest: REST,
    private readonly log: Logger,
  ) {
    this.failed = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
      // The library then forgets the token, and would go on without it while the gateway stays open.
      client.rest.on(RESTEvents.Response, ({ data }, { status }) => {
        if (status === 401 && data.auth) resolve(tokenRejected());
      });
    });
    client.on(Events.Error, (error) => log.error({ err: error }, 'discord.js reported an error'));
    client.on(Events.ShardError, (error, shard) => log.warn({ err: error, shard }, 'The gateway reported an error'));
    for (const rest of [client.rest, otherRest]) {
      logLongWaits(rest, log);
      rest.on(RESTEvents.Response, (_, { status }) => {
        if (status === 429) this.rateLimited++;
      });
    }
  }

  get isReady(): boolean {
    return this.client.isReady() && this.client.ws.shards.every((shard) => shard.status === Status.Ready);
  }

  async logIn(token: string): Promise<Client<true>> {
    const ready = Promise.all([once(this.client, Events.ClientReady), this.client.login(token)]);
    const outcome = await Promise.race([ready, this.failed]).catch(loginFailure);
    if (outcome instanceof Failure) throw outcome;
    if (!this.client.isReady()) throw new Failure('Discord closed the gateway during the login. Start the bot again.');
    return this.client;
  }

  /** Running games go on meanwhile, so a failure is no reason to exit. */
  async keepCommandsRegistered(client: Client<true>): Promise<void> {
    try {
      if (await registerCommands(client)) this.log.info('Registered the /werewolf command');
    } catch (error) {
      this.log.error({ err: error }, 'The /werewolf command could not be registered. Trying again in a minute');
      setTimeout(() => void (client.isReady() && this.keepCommandsRegistered(client)), REGISTER_RETRY_MS).unref();
    }
  }
}

function loginFailure(error: unknown): Failure {
  if (error instanceof RateLimitError) throw error;
  const rejected = error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid;
  const cause = error instanceof Error ? error.message : String(error);
  if (rejected || cause === 'Authentication failed') return tokenRejected();
  return new Failure(`Could not connect to Discord (${cause}). Check the network, and DISCORD_API_URL if you set it.`);
}
