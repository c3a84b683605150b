import { RESTJSONErrorCodes } from 'discord.js';
import { isFinal, isRefusal } from '../errors.js';
import type { Body } from '../views/parts.js';
import { isLive, type EditToken } from './api.js';
import type { DeliveryContext } from './context.js';
import { MessageUpdater } from './message-updater.js';
import type { Responder } from './responder.js';

/** Null once the message has no more use. */
export type Draw = () => Body | null;

interface OnScreen {
  readonly messageId: string;
  token: EditToken | null;
  /** What it says now, if that is known. */
  sent: string | null;
}

/** One user's ephemeral message, kept up to date for as long as a token of theirs lives. */
export class PrivateMessage {
  private readonly updater: MessageUpdater;
  private onScreen: OnScreen | null = null;
  /** Set only while `answer` runs. */
  private click: { readonly responder: Responder; readonly note: string | undefined } | null = null;
  /** A click on one of these can still be on its way, and must not take the place of the one on screen. */
  private readonly removed = new Set<string>();

  constructor(
    public draw: Draw,
    private readonly context: DeliveryContext,
  ) {
    const failed = (error: unknown): void => context.log.warn({ err: error }, 'A panel could not be shown');
    this.updater = new MessageUpdater(() => this.deliver(), failed, context.closed);
  }

  refresh(): void {
    if (this.onScreen) this.updater.schedule();
  }

  /** Edits it even though nothing has changed. */
  redraw(): void {
    if (this.onScreen) this.onScreen.sent = null;
    this.refresh();
  }

  /** Whether this message has no token to follow the game with, as after a restart. A click on it brings one. */
  isFrozen(messageId: string): boolean {
    const follows = this.onScreen?.messageId === messageId && isLive(this.onScreen.token);
    return !follows && !this.removed.has(messageId) && this.draw() !== null;
  }

  /** Sends a fresh one as the reply, and takes the last one away. False if the user did not get it. */
  async open(responder: Responder): Promise<boolean> {
    const body = this.draw();
    if (!body) return false;
    try {
      const messageId = await responder.reply('private-reply', body);
      const fresh = { messageId, token: responder.token, sent: JSON.stringify(body) };
      // After two quick presses, Discord's answers can come in either order.
      const overtaken = this.onScreen !== null && BigInt(this.onScreen.messageId) > BigInt(messageId);
      this.remove(overtaken ? fresh : this.onScreen);
      if (!overtaken) this.onScreen = fresh;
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
    const onScreen = this.onScreen?.messageId === messageId ? this.onScreen : { messageId, token: null, sent: null };
    this.onScreen = onScreen;
    this.click = { responder, note };
    this.updater.updateNow();
    this.click = null;
    if (!(await responder.defer('update'))) return;
    onScreen.token = responder.token;
    this.refresh();
  }

  private async deliver(): Promise<void> {
    const { onScreen, click } = this;
    if (!onScreen) return;
    const { token } = onScreen;
    if (!click && !isLive(token)) return;
    const body = this.draw();
    if (!body) return click ? undefined : this.remove(onScreen);
    const json = JSON.stringify(body);
    if (json === onScreen.sent && !click?.note) return;
    onScreen.sent = null;
    try {
      if (click) await click.responder.send('update', { ...body, content: click.note ?? body.content });
      else if (token) await this.context.api.editOriginal(token.value, body);
      onScreen.sent = json;
    } catch (error) {
      if (!isFinal(error) || isRefusal(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
      // A click that came too late leaves the older token. If that fails too, the table's button gives a new message.
      if (click) this.refresh();
      else if (onScreen.token === token) onScreen.token = null;
    }
  }

  private remove(message: OnScreen | null): void {
    if (message === this.onScreen) this.onScreen = null;
    if (!message || !isLive(message.token)) return;
    this.removed.add(message.messageId);
    // One that stays is harmless: its buttons still work, or say why not.
    this.context.api.deleteOriginal(message.token.value).catch(() => this.removed.delete(message.messageId));
  }
}
