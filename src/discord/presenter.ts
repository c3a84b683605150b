import type { Logger } from 'pino';
import type { Clock } from '../runner/ports/clock.js';
import type { Painter } from '../runner/ports/painter.js';
import type { Report, Views, Display } from '../runner/ports/display.js';
import type { EveningPlace, EveningScore, SavedDeck, ServerStore } from '../runner/ports/store.js';
import type { Language } from '../i18n/language.js';
import { at } from '../rules/places.js';
import type { PublicView, SittingOut } from '../table/views/public-view.js';
import { seatOf, type Player } from '../table/state.js';
import type { Api } from './delivery/api.js';
import { DirectMessages, type DirectMessage } from './delivery/direct-messages.js';
import { Panel } from './delivery/panel.js';
import { Pictures } from './delivery/pictures.js';
import type { DeliveryContext } from './delivery/context.js';
import { PrivateMessage, type Draw } from './delivery/private-message.js';
import { PRIORITY } from './delivery/rate-limiter.js';
import { TableMessage } from './delivery/table-message.js';
import { cardMessage } from './views/guide/card.js';
import { closingText } from './views/notices.js';
import { podium } from './views/podium.js';
import { setUpPanel, type SetUpPage } from './views/set-up/set-up.js';
import { sittingOutText } from './views/table/seats.js';
import { channelLink } from './views/text.js';
import { wordingFor } from './views/wording.js';

export interface Reader {
  readonly id: string;
  /** Undefined where we do not speak the user's own. */
  readonly language: Language | undefined;
  /** They have Manage Server. */
  readonly manager: boolean;
}

/** One game's messages: the table, each player's panel, and the host's deck builder. */
export class GameMessages {
  readonly table: TableMessage;
  private readonly privateMessages = new Map<string, PrivateMessage>();
  private savedDecks: readonly SavedDeck[] = [];
  private settle: (view: PublicView) => void = () => undefined;
  /** The game once its first table is posted, or once it has closed without one. */
  readonly firstOutcome = new Promise<PublicView>((resolve) => (this.settle = resolve));

  constructor(
    public views: Views,
    report: Report,
    private readonly context: DeliveryContext,
  ) {
    this.table = new TableMessage(views.view, report, context);
  }

  show(views: Views, onlyPanelsOf?: readonly string[]): void {
    this.views = views;
    if (views.view.posted || views.view.phase === 'closed') this.settle(views.view);
    this.table.show(views.view);
    if (onlyPanelsOf) for (const id of onlyPanelsOf) this.privateMessages.get(`panel ${id}`)?.refresh();
    else for (const message of this.privateMessages.values()) message.refresh();
  }

  setUp(reader: Reader, page: SetUpPage, saved: readonly SavedDeck[], packs: readonly string[] = []): PrivateMessage {
    if (page === 'main') this.savedDecks = saved;
    const draw: Draw = () => {
      const { view } = this.views;
      return view.phase === 'lobby' && (view.hostId === reader.id || reader.manager)
        ? setUpPanel(view, page, { saved: this.savedDecks, packs }, wordingFor(view, reader.language))
        : null;
    };
    const message = this.privateMessages.get(`set-up ${reader.id}`) ?? new PrivateMessage(draw, this.context);
    message.draw = draw;
    this.privateMessages.set(`set-up ${reader.id}`, message);
    return message;
  }

  /** Takes a deck that was deleted out of the deck builder's menu. */
  dropDeck(name: string): void {
    this.savedDecks = this.savedDecks.filter((deck) => deck.name !== name);
    for (const message of this.privateMessages.values()) message.refresh();
  }

  panel({ id, language }: Reader): Panel {
    const known = this.privateMessages.get(`panel ${id}`);
    const panel = known instanceof Panel ? known : new Panel(id, () => this.views, this.context);
    panel.language = language;
    this.privateMessages.set(`panel ${id}`, panel);
    return panel;
  }
}

const justRemoved = (view: PublicView): Player | undefined =>
  view.phase === 'lobby' && view.hasJustRemoved ? view.removed.at(-1) : undefined;
const sittingOutAt = (view: PublicView | undefined): readonly SittingOut[] =>
  view?.phase === 'result' ? view.sittingOut : [];

/** Shows the games on Discord. */
export class Presenter implements Display {
  private readonly games = new Map<string, GameMessages>();
  private readonly roleDms = new WeakMap<PublicView, Promise<boolean>>();
  private readonly stopping = new AbortController();
  private readonly context: DeliveryContext;
  private readonly directMessages: DirectMessages;

  constructor(
    api: Api,
    painter: Painter,
    private readonly store: Pick<ServerStore, 'settings'>,
    clock: Clock,
    log: Logger,
  ) {
    this.context = { api, pictures: new Pictures(painter, log), log, closed: this.stopping.signal };
    this.directMessages = new DirectMessages(this.context, clock);
  }

  messagesOf(gameId: string): GameMessages | undefined {
    return this.games.get(gameId);
  }

  show(views: Views, report: Report, onlyPanelsOf?: readonly string[]): void {
    const { view } = views;
    if (sittingOutAt(this.games.get(view.id)?.views.view).length === 0) this.tellSittingOut(view);
    const messages = this.games.get(view.id) ?? new GameMessages(views, report, this.context);
    this.games.set(view.id, messages);
    if (messages.views.view.phase !== 'closed') this.tellWhyClosed(view);
    if (justRemoved(messages.views.view) !== justRemoved(view)) this.tellRemoved(view);
    messages.show(views, onlyPanelsOf);
  }

  sendCard({ view, seatViewOf }: Views, userId: string): void {
    const card = seatViewOf(userId)?.knowledge.card;
    const language = view.players.find((player) => player.id === userId)?.language;
    if (!card || !language) return;
    this.sendIfAllowed(view, {
      userId,
      nonce: `${view.id}card${seatOf(view, userId)}`,
      stillWanted: () => ['deal', 'night'].includes(this.games.get(view.id)?.views.view.phase ?? ''),
      compose: async () =>
        cardMessage(view, card, wordingFor(view, language), await this.context.pictures.card(card, language)),
    });
  }

  showPodium({ guildId, channelId, eveningId }: EveningPlace, score: EveningScore): void {
    const { api, log } = this.context;
    api.limiter
      .turn(guildId, PRIORITY.prompt)
      .then(() => api.post(channelId, podium(score), `${eveningId}podium${score.games}`))
      .catch((err: unknown) => log.warn({ err, channel: channelId }, 'A podium could not be shown'));
  }

  dropDeck(guildId: string, name: string): void {
    for (const messages of this.games.values()) if (messages.views.view.guildId === guildId) messages.dropDeck(name);
  }

  forget(gameId: string): void {
    this.games.delete(gameId);
  }

  close(): void {
    this.stopping.abort();
  }

  /** The server's setting is read once for a whole deal. If it cannot be read, none is sent: it may have said no. */
  private sendIfAllowed(view: PublicView, message: Omit<DirectMessage, 'guildId'>): void {
    const { guildId } = view;
    const allowed =
      this.roleDms.get(view) ??
      this.store.settings(guildId).then(
        ({ roleDms = true }) => roleDms,
        () => false,
      );
    this.roleDms.set(view, allowed);
    void allowed.then((yes) => (yes ? this.directMessages.send({ ...message, guildId }) : undefined));
  }

  /** The lobby says so too, for someone whom no direct message reaches. */
  private tellRemoved(view: PublicView): void {
    const removed = justRemoved(view);
    if (!removed) return;
    const text = wordingFor(view, removed.language).say.evening.host.youWereRemoved(channelLink(view.channelId));
    const nonce = `${view.id}out${removed.id.slice(-10)}`;
    this.sendIfAllowed(view, { userId: removed.id, nonce, compose: () => ({ text }) });
  }

  /** The result and their panels say so too, for someone whom no direct message reaches. */
  private tellSittingOut(view: PublicView): void {
    for (const out of sittingOutAt(view)) {
      const { id, language } = at(view.players, out.seat);
      const text = sittingOutText(view, out, wordingFor(view, language));
      this.sendIfAllowed(view, { userId: id, nonce: `${view.id}sits${out.seat}`, compose: () => ({ text }) });
    }
  }

  /** Where the bot may not post, the table cannot say why it closed, so the host is told directly. */
  private tellWhyClosed(view: PublicView): void {
    const host = view.players.find((player) => player.id === view.hostId);
    if (view.phase !== 'closed' || view.closing.reason !== 'permissions' || !host) return;
    const words = wordingFor(view, host.language);
    const text = `${words.say.table.closed.title}. ${closingText(view.closing, view.channelId, words)}`;
    const nonce = `${view.id}closed`;
    void this.directMessages.send({ guildId: view.guildId, userId: host.id, nonce, compose: () => ({ text }) });
  }
}
