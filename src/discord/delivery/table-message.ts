import { RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';
import type { Report } from '../../runner/ports/display.js';
import type { PublicView } from '../../table/views/public-view.js';
import type { Closing, Phase } from '../../table/state.js';
import { isFinal, isRefusal } from '../errors.js';
import { channelRights, type ChannelRights } from '../permissions.js';
import type { Screen, Upload } from '../views/screen.js';
import { mayPanelsFreeze } from '../views/pause.js';
import { countingBody, isInPlay, pastBody, tableBody } from '../views/table/table.js';
import { isLive, type EditToken } from './api.js';
import type { DeliveryContext } from './context.js';
import { MessageUpdater } from './message-updater.js';
import { PRIORITY, type Priority } from './rate-limiter.js';
import type { Responder } from './responder.js';

const POST_IT_AGAIN = [Code.UnknownMessage, Code.InvalidActionOnArchivedThread];
const NOT_ALLOWED = [Code.MissingAccess, Code.MissingPermissions, Code.CannotSendAnEmptyMessage];
const CHANNEL_LOST = [Code.UnknownChannel, Code.ThreadLocked];
/** If a moderation bot deletes every table, we stop posting it again. */
const MOST_LOSSES_IN_A_ROW = 5;
/** Edits that count toward the global limit and ask nothing new of the players are spaced: three seconds, by default. */
const REQUESTS_PER_COSMETIC_EDIT = 150;
const MOVES_APART_MS = 15_000;

interface Posted {
  readonly phase: Phase;
  readonly messageId: string;
  /** From the latest click that it answered. */
  token: EditToken | null;
  /** What it says now, if that is known. */
  sent: string | null;
  lost: boolean;
}

/** The library gives up on an edit only when Discord limits that one message for its age: see `client.ts`. */
const mustBePostedAgain = (error: unknown): boolean =>
  error instanceof RateLimitError || isRefusal(error, ...POST_IT_AGAIN);

function drawingOf(view: PublicView): { view: PublicView; screen: Screen; json: string } {
  const screen = tableBody(view);
  return { view, screen, json: JSON.stringify(screen) };
}

/**
 * From the deal to the end of the day the table is one message: a new one would come under the panels, and push them
 * off a phone's screen. The day gets its own only if the panels may be frozen.
 */
function goesOnInto(posted: Phase, view: PublicView): boolean {
  if (posted === view.phase || view.phase === 'closed') return true;
  return isInPlay(posted) && isInPlay(view.phase) && !(view.phase === 'day' && mayPanelsFreeze(view));
}

/** A game's public message: one for the lobby, the play, the vote and the result, each edited in place. */
export class TableMessage {
  private readonly updater: MessageUpdater<Responder>;
  private posted: Posted | null;
  private shownMoment: string | null = null;
  private lastNonce: string | undefined;
  private losses = 0;
  private isMoving: boolean;
  private movedAt = -Infinity;
  /** The day's table, while it shows the ballot too. */
  private dayTable: Posted | null = null;
  private folding: Promise<unknown> = Promise.resolve();
  /** Runs while cosmetic edits must wait. */
  private cooldown: NodeJS.Timeout | null = null;
  /** Whether an edit waits for the cooldown. One that Discord refused must not come round again with it. */
  private heldBack = false;

  constructor(
    private view: PublicView,
    private readonly report: Report,
    private readonly context: DeliveryContext,
  ) {
    this.posted = view.posted && { ...view.posted, token: null, sent: null, lost: false };
    // After a restart the panels are frozen, and the table that says so must be under them.
    this.isMoving = this.posted !== null && isInPlay(view.phase);
    this.updater = new MessageUpdater(
      (click) => this.deliver(click),
      (error) => this.failed(error),
      context.closed,
    );
  }

  show(view: PublicView): void {
    this.view = view;
    if (this.priority === PRIORITY.prompt) this.context.api.limiter.hurry(view.id);
    this.updater.schedule();
  }

  /**
   * Answers a click on it with the table as it now is: an edit, or the next phase's message. At night no click is
   * used, since how the table is edited must not depend on what players do in private.
   */
  async answer(responder: Responder, messageId: string): Promise<void> {
    const { posted } = this;
    if (posted?.messageId !== messageId || this.view.phase === 'night' || responder.kind) return;
    // The result's picture can take longer to draw than a click may wait.
    this.updater.updateNow(this.view.phase === 'result' ? undefined : responder);
    if (!(await responder.defer('update'))) return;
    posted.token = responder.token;
    this.updater.schedule();
  }

  /** Edits it even though nothing has changed, which is the only way to learn that it was deleted. */
  redraw(): void {
    if (this.posted) this.posted.sent = null;
    this.updater.schedule();
  }

  /** Posts it again, under whatever has been written since. False if that has only just been done. */
  moveDown(): boolean {
    if (performance.now() - this.movedAt < MOVES_APART_MS) return false;
    this.movedAt = performance.now();
    this.isMoving = true;
    this.updater.schedule();
    return true;
  }

  private get priority(): Priority {
    return this.view.moment === this.shownMoment ? PRIORITY.cosmetic : PRIORITY.prompt;
  }

  private messageFor(view: PublicView): Posted | null {
    const { posted } = this;
    return posted && !posted.lost && !this.isMoving && goesOnInto(posted.phase, view) ? posted : null;
  }

  /** A click must be answered before the first `await`, since `answer` then defers it. */
  private deliver(click?: Responder): Promise<void> {
    const posted = this.messageFor(this.view);
    if (posted) return this.edit(posted, click);
    // Discord would take a reply even where the bot has been told not to post.
    return click && this.rights.missing.length === 0 ? this.postAsReply(click) : this.post();
  }

  /** Neither a reply nor its edits count toward the global limit. */
  private async postAsReply(click: Responder): Promise<void> {
    const { view, screen, json } = drawingOf(this.view);
    const messageId = await click.reply('public-reply', screen).catch(() => null);
    if (messageId === null) return this.post();
    await this.replace({ phase: view.phase, messageId, token: click.token, sent: json, lost: false }, view);
  }

  private async post(): Promise<void> {
    const { api } = this.context;
    await api.limiter.turn(this.view.guildId, PRIORITY.prompt);
    const { view, posted: previous } = this;
    // The result comes as an edit to a message whose id is saved, so that no restart can post it twice.
    const screen = view.phase === 'result' ? countingBody(view) : tableBody(view);
    const nonce = `${view.id}${view.phase.slice(0, 2)}${previous?.messageId.slice(-10) ?? ''}`;
    // The nonce may give back an older table: one that the last process posted, or a try that only seemed to fail.
    const sent = view.resumed || nonce === this.lastNonce ? null : JSON.stringify(screen);
    this.lastNonce = nonce;
    const messageId = await api.post(view.channelId, screen, nonce);
    await this.replace({ phase: view.phase, messageId, token: null, sent, lost: false }, view);
  }

  private async replace(posted: Posted, view: PublicView): Promise<void> {
    const previous = this.posted;
    this.posted = posted;
    this.isMoving = false;
    if (previous && !previous.lost) this.fold(previous);
    if (view.phase === 'vote' && previous?.phase !== 'vote' && !previous?.lost) this.dayTable = previous;
    if (view.phase !== 'result' && posted.sent) this.shown(view);
    const saving = this.report({ type: 'posted', phase: view.phase, messageId: posted.messageId });
    if (view.phase === 'result') await saving;
    this.updater.schedule();
  }

  private async edit(posted: Posted, click?: Responder): Promise<void> {
    const token = isLive(posted.token) ? posted.token : null;
    const isFree = click !== undefined || token !== null;
    this.heldBack = !isFree && this.cooldown !== null && this.priority === PRIORITY.cosmetic;
    if (this.heldBack) return;
    const first = drawingOf(this.view);
    if (first.json === posted.sent) return this.shown(this.view);
    const picture = click ? undefined : await this.picture();
    if (!isFree) await this.turnToEdit();
    const { view } = this;
    // A result that has moved on meanwhile may need its picture.
    if (!this.messageFor(view) || (view.phase === 'result' && view.moment !== first.view.moment)) return;
    const { screen, json } = view === first.view ? first : drawingOf(view);
    // A failed edit may have landed all the same.
    posted.sent = null;
    try {
      if (click) await click.send('update', screen);
      else {
        await this.write(posted, token, { ...screen, picture }).catch((error: unknown) => {
          if (!picture || !isFinal(error)) throw error;
          return this.write(posted, token, screen);
        });
      }
    } catch (error) {
      if (isFree && isFinal(error)) posted.token = click ? token : null;
      else if (mustBePostedAgain(error) && ++this.losses <= MOST_LOSSES_IN_A_ROW) posted.lost = true;
      else throw error;
      return this.updater.schedule();
    }
    posted.sent = json;
    this.losses = 0;
    this.shown(view);
  }

  private async turnToEdit(): Promise<void> {
    const { limiter } = this.context.api;
    await limiter.turn(this.view.guildId, this.priority, this.view.id);
    if (this.priority === PRIORITY.prompt) return;
    this.cooldown = setTimeout(() => {
      this.cooldown = null;
      if (this.heldBack) this.updater.schedule();
    }, limiter.millisecondsFor(REQUESTS_PER_COSMETIC_EDIT)).unref();
  }

  private get rights(): ChannelRights {
    return channelRights(this.context.api.client, this.view.guildId, this.view.channelId);
  }

  private async picture(): Promise<Upload | undefined> {
    const { view } = this;
    return view.phase === 'result' && !view.beat && this.rights.mayAttach
      ? this.context.pictures.result(view)
      : undefined;
  }

  private async write(posted: Posted, token: EditToken | null, screen: Screen): Promise<void> {
    const { api } = this.context;
    if (token) await api.editOriginal(token.value, screen);
    else await api.edit(this.view.channelId, posted.messageId, screen);
  }

  /** Shrinks an old table to a line. If that fails, its buttons still get a polite answer. */
  private fold(posted: Posted): void {
    const { phase, token } = posted;
    const { api, log } = this.context;
    if (phase === 'result' || phase === 'closed') return;
    const write = (through: EditToken | null): Promise<void> => this.write(posted, through, pastBody(this.view, phase));
    const byChannel = (): Promise<void> =>
      api.limiter.turn(this.view.guildId, PRIORITY.cosmetic).then(() => write(null));
    const json = JSON.stringify(pastBody(this.view, phase));
    if (json === posted.sent) return;
    posted.sent = json;
    // One at a time, so that a ballot cannot land after the edit that takes it away.
    this.folding = this.folding
      .then(() => (isLive(token) ? write(token).catch(byChannel) : byChannel()))
      .catch((error: unknown) => log.debug({ err: error, game: this.view.id }, 'An old table was left as it is'));
  }

  private shown({ moment }: PublicView): void {
    if (moment === this.shownMoment) return;
    if (this.dayTable) this.fold(this.dayTable);
    this.shownMoment = moment;
    void this.report({ type: 'shown', moment });
  }

  private failed(error: unknown): void {
    const { view, context } = this;
    context.log.warn({ err: error, game: view.id, channel: view.channelId }, 'The table could not be shown');
    if (!isFinal(error)) return;
    this.isMoving = false;
    const closing = this.closingFor(error);
    // There is no use in waiting for what Discord will not show.
    if (closing) void this.report({ type: 'close', closing });
    this.shown(view);
  }

  private closingFor(error: unknown): Closing | null {
    if (isRefusal(error, ...NOT_ALLOWED)) {
      const { missing } = this.rights;
      return missing.length > 0 ? { reason: 'permissions', missing } : { reason: 'channel-lost' };
    }
    return isRefusal(error, ...CHANNEL_LOST, ...POST_IT_AGAIN) || !this.messageFor(this.view)
      ? { reason: 'channel-lost' }
      : null;
  }
}
