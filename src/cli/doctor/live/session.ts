import { randomBytes } from 'node:crypto';
import { Routes, RESTJSONErrorCodes as Code, type Client } from 'discord.js';
import { pino } from 'pino';
import { createClient } from '../../../discord/gateway/client.js';
import { Api } from '../../../discord/delivery/api.js';
import { isFinal, isRefusal } from '../../../discord/errors.js';
import { GatewayConnection } from '../../../discord/gateway/connection.js';
import type { Screen } from '../../../discord/views/screen.js';
import { createVoiceGateway } from '../../../discord/gateway/voice.js';
import type { VoiceGateway } from '../../../runner/ports/voice-gateway.js';
import { ok, problem, type Finding } from '../finding.js';
import type { Settings } from '../../../ops/settings.js';
import { passed, type Outcome } from './steps.js';
import type { Target } from './target.js';

export const DELETE_BY_HAND = 'Look in the channel and in your direct messages, and delete what is left by hand.';

/** The bot's own client and delivery, with no games, commands or database, and a list of all that it posts. */
export class Session {
  readonly client: Client;
  readonly api: Api;
  readonly voiceGateway: VoiceGateway;
  /** The bot's log names ids, so the check reports for itself. */
  readonly log = pino({ level: 'silent' });
  private readonly removals: (() => Promise<void>)[] = [];

  constructor(
    readonly settings: Settings,
    readonly target: Target,
  ) {
    const access = { ...settings, shards: target.shards, isImpatient: true };
    this.client = createClient(access);
    this.api = new Api(this.client, access);
    this.voiceGateway = createVoiceGateway(this.client);
  }

  async logIn(): Promise<Outcome<Session>> {
    await new GatewayConnection(this.client, this.api.exempt, this.log).logIn(this.settings.token);
    if (this.client.guilds.cache.get(this.target.guildId)?.available) return passed('The gateway is connected.', this);
    return problem('The server is unavailable.', 'Check https://discordstatus.com, and try again later.');
  }

  /** Gives the message's id. */
  post(channelId: string, screen: Screen): Promise<string> {
    const posting = this.api.post(channelId, screen, randomBytes(8).toString('hex'));
    return this.removeLater(posting, (id) => this.client.rest.delete(Routes.channelMessage(channelId, id)));
  }

  /** Noted before it is sent, so that a message still on its way at Ctrl+C is removed too. */
  removeLater<Sent>(sending: Promise<Sent>, remove: (sent: Sent) => Promise<unknown>): Promise<Sent> {
    this.removals.push(async () => {
      await sending.then(
        (sent) => remove(sent).catch(ignoreIf((error) => isRefusal(error, Code.UnknownMessage))),
        // After any other error, nobody knows whether it was posted.
        ignoreIf(isFinal),
      );
    });
    return sending;
  }

  async removeMessages(): Promise<Finding> {
    const results = await Promise.allSettled(this.removals.splice(0).map((remove) => remove()));
    if (results.every(({ status }) => status === 'fulfilled')) return ok('Nothing that the check posted is left.');
    return problem('A message may not have been removed.', DELETE_BY_HAND);
  }

  async close(): Promise<void> {
    this.api.close();
    await this.client.destroy();
  }
}

const ignoreIf =
  (isHarmless: (error: unknown) => boolean) =>
  (error: unknown): void => {
    if (!isHarmless(error)) throw error;
  };
