import { RESTJSONErrorCodes } from 'discord.js';
import { isFinal, isRefusal } from '../errors.js';
import type { Screen } from '../views/screen.js';
import { isLive, type EditToken } from './api.js';
import type { DeliveryContext } from './context.js';
import { MessageUpdater } from './message-updater.js';
import type { Responder } from './responder.js';

/** Null once the message has no more use. */
export type Draw = () => Screen | null;

interface NotedClick {
  readonly responder: Responder;
  readonly note?: string;
}

interface Posted {
  readonly messageId: string;
  token: EditToken | null;
  /** What it says now, if that is known. */
  sent: string | null;
}

/** One user's ephemeral message, kept up to date for as long as a token of theirs lives. */
export class PrivateMessage {
  private readonly updater: MessageUpdater<NotedClick>;
  private posted: Posted | null = null;
  /** The ids of deleted messages. A late click on one must not make it the current message again. */
  private readonly removed = new Set<string>();

  constructor(
    public draw: Draw,
    private readonly context: DeliveryContext,
  ) {
    const failed = (error: unknown): void => context.log.warn({ err: error }, 'A panel could not be shown');
    this.updater = new MessageUpdater((click) => this.deliver(click), failed, context.closed);
  }

  refresh(): void {
    if (this.posted) this.updater.schedule();
  }

  /** Edits it even though nothing has changed. */
  redraw(): void {
    if (this.posted) this.posted.sent = null;
    this.refresh();
  }

  /** Whether this message has no token to follow the game with, as after a restart. A click on it brings one. */
  isFrozen(messageId: string): boolean {
    const follows = this.posted?.messageId === messageId && isLive(this.posted.token);
    return !follows && !this.removed.has(messageId) && this.draw() !== null;
  }

  /** Sends a fresh one as the reply, and takes the last one away. False if the user did not get it. */
  async open(responder: Responder): Promise<boolean> {
    const screen = this.draw();
    if (!screen) return false;
    try {
      const messageId = await responder.reply('private-reply', screen);
      const fresh = { messageId, token: responder.token, sent: JSON.stringify(screen) };
      // After two quick presses, Discord's answers can come in either order.
      const overtaken = this.posted !== null && BigInt(this.posted.messageId) > BigInt(messageId);
      this.remove(overtaken ? fresh : this.posted);
      if (!overtaken) this.posted = fresh;
      this.refresh();
      return true;
    } catch (error) {
      this.context.log.warn({ err: error }, 'A panel could not be opened');
      return false;
    }
  }

  /** Answers a click on it with what it now says. The note stands above that until the next change. */
  async answer(responder: Responder, messageId: string, note?: string): Promise<void> {
    if (responder.kind === 'private-reply') {
      // The move was slow, so the token belongs to a spinner.
      if (this.isFrozen(messageId)) await this.open(responder);
      return;
    }
    if (this.removed.has(messageId)) return;
    const posted = this.posted?.messageId === messageId ? this.posted : { messageId, token: null, sent: null };
    this.posted = posted;
    this.updater.updateNow({ responder, note });
    if (!(await responder.defer('update'))) return;
    posted.token = responder.token;
    this.refresh();
  }

  private async deliver(click?: NotedClick): Promise<void> {
    const { posted } = this;
    if (!posted) return;
    const { token } = posted;
    if (!click && !isLive(token)) return;
    const screen = this.draw();
    if (!screen) return click ? undefined : this.remove(posted);
    const json = JSON.stringify(screen);
    if (json === posted.sent && !click?.note) return;
    posted.sent = null;
    try {
      if (click) await click.responder.send('update', { ...screen, text: click.note ?? screen.text });
      else if (token) await this.context.api.editOriginal(token.value, screen);
      posted.sent = json;
    } catch (error) {
      if (!isFinal(error) || isRefusal(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
      // A click that came too late leaves the older token. If that fails too, the table's button gives a new message.
      if (click) this.refresh();
      else if (posted.token === token) posted.token = null;
    }
  }

  private remove(message: Posted | null): void {
    if (message === this.posted) this.posted = null;
    if (!message || !isLive(message.token)) return;
    this.removed.add(message.messageId);
    // If the deletion fails, no harm is done: its buttons still work, or say why not.
    this.context.api.deleteOriginal(message.token.value).catch(() => this.removed.delete(message.messageId));
  }
}
