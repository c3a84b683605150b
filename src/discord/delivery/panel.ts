import type { Language } from '../../i18n/language.js';
import { within } from '../../lib/deadline.js';
import type { Views } from '../../runner/ports/display.js';
import { channelRights } from '../permissions.js';
import { panelBody, stageOf } from '../views/panel/panel.js';
import type { Page } from '../views/panel/pages.js';
import type { Screen, Upload } from '../views/screen.js';
import { wordingFor } from '../views/wording.js';
import type { DeliveryContext } from './context.js';
import { PrivateMessage } from './private-message.js';
import type { Responder } from './responder.js';

/** Art that takes longer comes with an edit. */
const ART_PATIENCE_MS = 400;

/** One player's panel, with the page that they have turned to and their card's art. */
export class Panel extends PrivateMessage {
  /** Undefined where we do not speak the player's own. */
  language: Language | undefined;
  private turned: { readonly page: Page; readonly stage: string } | null = null;
  private art: Upload | undefined;
  private drawingArt: Promise<void> | undefined;

  constructor(
    private readonly userId: string,
    private readonly views: () => Views,
    context: DeliveryContext,
  ) {
    super(() => this.screen(), context);
  }

  /** The next edit shows it. */
  turnTo(page: Page): void {
    const { savedView, seatViewOf } = this.views();
    this.turned = { page, stage: stageOf(savedView, seatViewOf(this.userId)) };
  }

  override async open(responder: Responder): Promise<boolean> {
    if (!this.art && this.screen().showsCard) await within(ART_PATIENCE_MS, this.fetchArt());
    return super.open(responder);
  }

  private screen(): Screen {
    const { savedView, seatViewOf } = this.views();
    const own = seatViewOf(this.userId);
    if (this.turned?.stage !== stageOf(savedView, own)) this.turned = null;
    const screen = panelBody(savedView, own, wordingFor(savedView, this.language), this.turned?.page);
    if (!screen.showsCard) return screen;
    void this.fetchArt();
    return { ...screen, thumbnail: this.art };
  }

  private fetchArt(): Promise<void> {
    const { savedView: view, seatViewOf } = this.views();
    const card = seatViewOf(this.userId)?.knowledge.card;
    const { api, pictures } = this.context;
    if (this.drawingArt) return this.drawingArt;
    if (!card || !channelRights(api.client, view.guildId, view.channelId).mayAttach) return Promise.resolve();
    return (this.drawingArt = pictures.card(card, this.language ?? view.options.language).then((art) => {
      this.art = art;
      this.refresh();
    }));
  }
}
