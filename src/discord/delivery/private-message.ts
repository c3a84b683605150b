import { RESTJSONErrorCodes as Code } from 'discord.js';
import { isFinal, isRefusal } from '../errors.js';
import { withLastLine, type Screen, type Upload } from '../views/screen.js';
import { isLive, type EditToken } from './api.js';
import type { DeliveryContext } from './context.js';
import { MessageUpdater } from './message-updater.js';
import type { Responder } from './responder.js';

/** Null once the message has no more use. */
export type Draw = () => Screen | null;

interface Posted {
  readonly messageId: string;
  token: EditToken | null;
  /** What it says now, if that is known. */
  sent: string | null;
  /** The picture that it is known to hold. */
  thumbnail?: Upload;
}

const fingerprintOf = (screen: Screen): string => JSON.stringify({ ...screen, thumbnail: screen.thumbnail?.name });
const REFUSED_PICTURE = [Code.InvalidFormBodyOrContentType, Code.MissingPermissions, Code.RequestEntityTooLarge];

/** One user's ephemeral message, kept up to date for as long as a token of theirs lives. */
export class PrivateMessage {
  private readonly updater: MessageUpdater<Responder>;
  private posted: Posted | null = null;
  /** The ids of deleted messages. A late click on one must not make it the current message again. */
  private readonly removed = new Set<string>();
  /** Once Discord has refused one, the message goes without. */
  private showsPictures = true;
  private note: { readonly text: string; readonly under: string } | null = null;

  constructor(
    public draw: Draw,
    protected readonly context: DeliveryContext,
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
    return !follows && !this.hasRemoved(messageId) && this.draw() !== null;
  }

  hasRemoved(messageId: string): boolean {
    return this.removed.has(messageId);
  }

  /** Sends a fresh one as the reply, and takes the last one away. False if the user did not get it. */
  async open(responder: Responder): Promise<boolean> {
    const screen = this.current();
    if (!screen) return false;
    try {
      const messageId = await responder.reply('private-reply', screen);
      const fresh = { messageId, token: responder.token, sent: fingerprintOf(screen), thumbnail: screen.thumbnail };
      // After two quick presses, Discord's answers can come in either order.
      const overtaken = this.posted !== null && BigInt(this.posted.messageId) > BigInt(messageId);
      this.remove(overtaken ? fresh : this.posted);
      if (!overtaken) this.posted = fresh;
      this.refresh();
      return true;
    } catch (error) {
      if (this.dropsPicture(screen, error)) return this.open(responder);
      this.context.log.warn({ err: error }, 'A panel could not be opened');
      return false;
    }
  }

  /** Answers a click on it with what it now says. The note stands by its buttons until the next change. */
  async answer(responder: Responder, messageId: string, note?: string): Promise<void> {
    if (responder.kind === 'private-reply') {
      // The move was slow, so the token belongs to a spinner.
      if (this.isFrozen(messageId)) await this.open(responder);
      return;
    }
    if (this.hasRemoved(messageId)) return;
    const posted: Posted = this.posted?.messageId === messageId ? this.posted : { messageId, token: null, sent: null };
    this.posted = posted;
    const screen = note && this.current();
    this.note = screen ? { text: note, under: fingerprintOf(screen) } : null;
    this.updater.updateNow(responder);
    if (!(await responder.defer('update'))) return;
    posted.token = responder.token;
    this.refresh();
  }

  private async deliver(click?: Responder): Promise<void> {
    const { posted } = this;
    if (!posted) return;
    const { token } = posted;
    if (!click && !isLive(token)) return;
    const screen = this.current();
    if (!screen) return click ? undefined : this.remove(posted);
    if (this.note?.under !== fingerprintOf(screen)) this.note = null;
    const noted = withLastLine(screen, this.note?.text);
    const json = fingerprintOf(noted);
    // A click always gets an edit, since that is what clears a menu's last pick.
    if (json === posted.sent && !click) return;
    const { thumbnail } = screen;
    const edit = { ...noted, keepsFiles: thumbnail && thumbnail === posted.thumbnail };
    // A failed edit may have landed all the same.
    Object.assign(posted, { sent: null, thumbnail: undefined });
    try {
      if (click) await click.send('update', edit);
      else if (token) await this.context.api.editOriginal(token.value, edit);
      Object.assign(posted, { sent: json, thumbnail });
    } catch (error) {
      if (this.dropsPicture(screen, error)) return this.refresh();
      if (!isFinal(error) || isRefusal(error, Code.InvalidFormBodyOrContentType)) throw error;
      // A click that came too late leaves the older token. If that fails too, the table's button gives a new message.
      if (click) this.refresh();
      else if (posted.token === token) posted.token = null;
    }
  }

  private current(): Screen | null {
    const screen = this.draw();
    return screen && !this.showsPictures ? { ...screen, thumbnail: undefined } : screen;
  }

  private dropsPicture({ thumbnail }: Screen, error: unknown): boolean {
    if (!thumbnail || !isRefusal(error, ...REFUSED_PICTURE)) return false;
    this.context.log.warn({ err: error }, "A panel's picture was refused");
    this.showsPictures = false;
    return true;
  }

  private remove(message: Posted | null): void {
    if (message === this.posted) this.posted = null;
    if (!message || !isLive(message.token)) return;
    this.removed.add(message.messageId);
    // If the deletion fails, no harm is done: its buttons still work, or say why not.
    this.context.api.deleteOriginal(message.token.value).catch(() => this.removed.delete(message.messageId));
  }
}
