import type { Logger } from 'pino';
import { LATE, within } from '../../lib/deadline.js';
import type { OddsRequest, Painter, Picture, RevealRequest } from '../../runner/ports/painter.js';
import type { Language } from '../../i18n/language.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { ViewOf } from '../../table/views/public-view.js';
import type { Upload } from '../views/screen.js';

const CARD_PATIENCE_MS = 2000;
const ODDS_PATIENCE_MS = 5000;
const REVEAL_PATIENCE_MS = 10_000;

/** Pictures as uploads. One that fails or is slow is left out: the text is always enough. */
export class Pictures {
  constructor(
    private readonly painter: Painter,
    private readonly log: Logger,
  ) {}

  /** One file name for every role, so that it gives nothing away. */
  card(role: RoleId, language: Language): Promise<Upload | undefined> {
    return this.upload('card.png', CARD_PATIENCE_MS, this.painter.card(role, language));
  }

  result({ played, names, guildId, options: { language } }: ViewOf<'result'>): Promise<Upload | undefined> {
    return this.upload('result.png', REVEAL_PATIENCE_MS, this.painter.result({ played, names, language, guildId }));
  }

  reveal(request: RevealRequest): Promise<Upload | undefined> {
    return this.upload('reveal.png', REVEAL_PATIENCE_MS, this.painter.reveal(request));
  }

  odds(request: OddsRequest): Promise<Upload | undefined> {
    return this.upload('odds.png', ODDS_PATIENCE_MS, this.painter.odds(request));
  }

  private async upload(name: string, patienceMs: number, drawing: Promise<Picture>): Promise<Upload | undefined> {
    try {
      const picture = await within(patienceMs, drawing);
      return picture === LATE ? undefined : { name, data: picture.png, description: picture.alt };
    } catch (error) {
      this.log.warn({ err: error, file: name }, 'A picture could not be drawn');
      return undefined;
    }
  }
}
