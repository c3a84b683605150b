import {
  InteractionResponseType,
  REST,
  Routes,
  type APIChannel,
  type APIMessage,
  type Client,
  type MessageFlags,
  type RequestData,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord.js';
import type { Agent } from 'undici';
import { httpAgent } from '../../lib/http-agent.js';
import { restOptions, type DiscordAccess } from '../gateway/client.js';
import { forgetLimitsAtFalseWait } from '../gateway/clock-steps.js';
import { filesOf, render, renderEdit, renderForm, renderPing } from '../render.js';
import type { Form, Screen } from '../views/screen.js';
import { RateLimiter } from './rate-limiter.js';

export interface InteractionResponse {
  readonly type: InteractionResponseType;
  readonly screen?: Screen;
  readonly flags?: MessageFlags.Ephemeral;
  readonly form?: Form;
}

/** An interaction's token edits one message, its reply or the one clicked, at no cost to the global limit. */
export interface EditToken {
  readonly value: string;
  /** On the clock of `performance.now()`. */
  readonly expiresAt: number;
}

/** A little short of Discord's 15 minutes, since an expired token counts toward a ban. */
const TOKEN_LIFE_MS = 14.5 * 60_000;

export const editToken = (value: string): EditToken => ({ value, expiresAt: performance.now() + TOKEN_LIFE_MS });
export const isLive = (token: EditToken | null): token is EditToken =>
  token !== null && performance.now() < token.expiresAt;

const editOf = (screen: Screen): RequestData => ({ body: renderEdit(screen), files: filesOf(screen) });

/**
 * Every message that the bot sends. Whoever calls a channel route first waits for a turn at the limiter. There is no
 * follow-up here: a channel's follow-ups share one limit, which anyone who can press a button could use up.
 */
export class Api {
  readonly limiter: RateLimiter;
  /** Token routes are exempt from the global limit, yet the client's own REST would queue them with the rest. */
  readonly exempt: REST;
  /** A click has three seconds, so its answer waits for no socket that an edit or an upload holds. */
  private readonly answerSockets: Agent;

  constructor(
    readonly client: Client,
    access: DiscordAccess,
  ) {
    this.limiter = new RateLimiter(access.requestsPerSecond);
    this.exempt = new REST({ ...restOptions(access), globalRequestsPerSecond: Infinity });
    for (const rest of [client.rest, this.exempt]) forgetLimitsAtFalseWait(rest);
    // The library hands it to undici, which takes any dispatcher.
    this.answerSockets = httpAgent(access) as Agent;
  }

  /** The nonce makes a repeated request give back the first message. */
  async post(channelId: string, screen: Screen, nonce: string): Promise<string> {
    const data = { body: { ...render(screen), nonce, enforce_nonce: true }, files: filesOf(screen) };
    return ((await this.client.rest.post(Routes.channelMessages(channelId), data)) as APIMessage).id;
  }

  async pingRole(channelId: string, text: string, roleId: string, nonce: string): Promise<void> {
    const body = { ...renderPing(text, roleId), nonce, enforce_nonce: true };
    await this.client.rest.post(Routes.channelMessages(channelId), { body });
  }

  async edit(channelId: string, messageId: string, screen: Screen): Promise<void> {
    await this.client.rest.patch(Routes.channelMessage(channelId, messageId), editOf(screen));
  }

  async openDirectChannel(userId: string): Promise<string> {
    return ((await this.client.rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as APIChannel).id;
  }

  /** Rejects with Unknown Member for someone who is not in the server. */
  async fetchMember(guildId: string, userId: string): Promise<void> {
    await this.client.rest.get(Routes.guildMember(guildId, userId));
  }

  /** Gives the id of the message, if the response posts one. */
  async respond(id: string, token: string, response: InteractionResponse): Promise<string | undefined> {
    const { type, screen, flags, form } = response;
    const posts = type === InteractionResponseType.ChannelMessageWithSource;
    const body = screen && (posts ? render : renderEdit)(screen);
    const message = body || flags ? { ...body, flags: (body?.flags ?? 0) | (flags ?? 0) } : undefined;
    const result = await this.exempt.post(Routes.interactionCallback(id, token), {
      body: { type, data: form ? renderForm(form) : message },
      files: screen && filesOf(screen),
      auth: false,
      dispatcher: this.answerSockets,
      query: posts ? new URLSearchParams({ with_response: 'true' }) : undefined,
    });
    return posts ? (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id : undefined;
  }

  async originalId(token: string): Promise<string> {
    return ((await this.exempt.get(this.original(token), { auth: false })) as APIMessage).id;
  }

  /** Gives the message's id. */
  async editOriginal(token: string, screen: Screen): Promise<string> {
    return ((await this.exempt.patch(this.original(token), { ...editOf(screen), auth: false })) as APIMessage).id;
  }

  async deleteOriginal(token: string): Promise<void> {
    await this.exempt.delete(this.original(token), { auth: false });
  }

  close(): void {
    this.limiter.close();
    this.exempt.clearHandlerSweeper();
    this.exempt.clearHashSweeper();
  }

  private original(token: string): `/${string}` {
    return Routes.webhookMessage(this.client.application?.id ?? '', token, '@original');
  }
}
