import { InteractionResponseType as Type, MessageFlags, RESTJSONErrorCodes as Code } from 'discord.js';
import type { Logger } from 'pino';
import { isFinal, isRefusal } from '../errors.js';
import type { Form, Screen } from '../views/screen.js';
import { editToken, type Api, type EditToken, type InteractionResponse } from './api.js';

/** Of Discord's three seconds, the rest is left to the gateway and the network. */
const DEFER_AFTER_MS = 1000;

const DEFERRALS = {
  'private-reply': { type: Type.DeferredChannelMessageWithSource, flags: MessageFlags.Ephemeral },
  'public-reply': { type: Type.DeferredChannelMessageWithSource },
  update: { type: Type.DeferredMessageUpdate },
} as const satisfies Record<string, InteractionResponse>;

/** What an interaction's token will edit. The first response decides it for good. */
export type ResponseKind = keyof typeof DEFERRALS;

/**
 * Gives one interaction its one response. That is the answer itself if it is ready in time. Otherwise the response is
 * deferred, and the answer is an edit of it.
 */
export class Responder {
  readonly token: EditToken;
  /** `accepted` is false if Discord never took the response, so that the token is dead. */
  private first: { readonly kind: ResponseKind; readonly accepted: Promise<boolean> } | null = null;
  private showsSpinner = false;
  private readonly deadline: NodeJS.Timeout;

  constructor(
    private readonly interaction: { readonly id: string; readonly token: string },
    /** What the response becomes when the answer is slow. */
    readonly whenSlow: ResponseKind,
    private readonly api: Api,
    private readonly log: Logger,
  ) {
    this.token = editToken(interaction.token);
    this.deadline = setTimeout(() => void this.defer(whenSlow), DEFER_AFTER_MS).unref();
  }

  /** Null until the first response has left. */
  get kind(): ResponseKind | null {
    return this.first?.kind ?? null;
  }

  /** Responds with nothing yet, unless it has responded. True once the token can edit a message of this kind. */
  async defer(kind: ResponseKind): Promise<boolean> {
    if (!this.first) void this.respond(kind, DEFERRALS[kind]).catch(() => undefined);
    return this.first?.kind === kind && this.first.accepted;
  }

  /** Posts a reply, or rewrites the clicked message. It never writes to a message of another kind than asked. */
  async send(kind: ResponseKind, screen: Screen): Promise<string | undefined> {
    if (!this.first) {
      const type = kind === 'update' ? Type.UpdateMessage : Type.ChannelMessageWithSource;
      const flags = kind === 'private-reply' ? MessageFlags.Ephemeral : undefined;
      return this.respond(kind, { type, screen, flags });
    }
    if (!(await this.defer(kind))) throw new Error('The interaction can no longer be answered that way');
    this.showsSpinner = false;
    return this.api.editOriginal(this.token.value, screen);
  }

  /** Gives the new message's id. */
  async reply(kind: Exclude<ResponseKind, 'update'>, screen: Screen): Promise<string> {
    return (await this.send(kind, screen)) ?? this.api.originalId(this.token.value);
  }

  /** A form can only be the first response. False if it is too late for one. */
  async showForm(form: Form): Promise<boolean> {
    if (this.first) return false;
    await this.respond(this.whenSlow, { type: Type.Modal, form });
    return true;
  }

  /** Acknowledges a click that needed no answer, and takes away a spinner that nothing will fill. */
  async finish(): Promise<void> {
    if (!this.first) await this.defer('update');
    else if ((await this.first.accepted) && this.showsSpinner) await this.api.deleteOriginal(this.token.value);
  }

  private respond(kind: ResponseKind, response: InteractionResponse): Promise<string | undefined> {
    clearTimeout(this.deadline);
    const sending = this.request(response);
    const accepted = sending
      .catch((error: unknown) => {
        // Discord refused the message and not the interaction, which still needs a response.
        if (!response.screen || !isFinal(error) || isRefusal(error, Code.UnknownInteraction)) throw error;
        return this.request(DEFERRALS[kind]);
      })
      .then(
        () => true,
        (error: unknown) => {
          this.log.warn({ err: error }, 'An interaction could not be acknowledged');
          return false;
        },
      );
    this.first = { kind, accepted };
    return sending;
  }

  private async request(response: InteractionResponse): Promise<string | undefined> {
    this.showsSpinner = response.type === Type.DeferredChannelMessageWithSource;
    try {
      return await this.api.respond(this.interaction.id, this.interaction.token, response);
    } catch (error) {
      // The library repeats a request whose answer was lost.
      if (isRefusal(error, Code.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    }
  }
}
