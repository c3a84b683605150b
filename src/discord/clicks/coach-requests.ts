import { PermissionFlagsBits } from 'discord.js';
import type { Logger } from 'pino';
import type { Coach } from '../../runner/ports/coach.js';
import type { Painter } from '../../runner/ports/painter.js';
import { catalogueOf } from '../../i18n/language.js';
import { FairQueue } from '../../lib/fair-queue.js';
import { RateLimit } from '../../lib/rate-limit.js';
import { replayAsJudged } from '../../replay/as-judged.js';
import { namesOf } from '../../replay/story.js';
import { tellsNothing } from '../../rules/day/coaching.js';
import { boardIn } from '../../rules/record/recorded-board.js';
import { Pictures } from '../delivery/pictures.js';
import type { Click } from '../interaction.js';
import { coachReply } from '../views/computers/coach.js';
import type { Screen } from '../views/screen.js';
import { Wording } from '../views/wording.js';

/** For each user. */
export const COACH_LIMIT = { count: 4, perMs: 60_000 } as const;
/** Once this many requests wait, each server may have only one among them. */
const LONGEST_QUEUE = 100;

/**
 * Answers "What could we have known?" from the stored record. Anyone may press it, so the whole bot works on one at a
 * time: however many ask, the database and the painter never have more than one request of the coach's.
 */
export class CoachRequests {
  private readonly queue = new FairQueue();
  private readonly limit = new RateLimit(COACH_LIMIT);
  private readonly pictures: Pictures;

  constructor(
    private readonly coach: Coach,
    painter: Painter,
    log: Logger,
  ) {
    this.pictures = new Pictures(painter, log);
  }

  async answer(click: Click, gameId: string): Promise<void> {
    const { interaction, app, words } = click;
    const isFull = this.queue.size >= LONGEST_QUEUE && this.queue.hasWaiting(interaction.guildId);
    if (isFull || !this.limit.take(interaction.user.id)) {
      return click.tell(catalogueOf(words.language).coach.busy);
    }
    // A result can be on show before it is stored.
    await app.games.game(interaction.guildId, gameId)?.idle();
    await click.rewrite(await this.queue.add(interaction.guildId, () => this.prepare(click, gameId)));
  }

  private async prepare({ interaction, app, reader, words }: Click, gameId: string): Promise<Screen> {
    const game = await app.store.finishedGame(interaction.guildId, gameId);
    const language = reader.language ?? game?.options.language ?? words.language;
    if (!game) return { text: catalogueOf(language).coach.gone };
    const played = replayAsJudged(game);
    if (!played) return { text: catalogueOf(language).coach.otherRules };
    const { record, seats, options } = game;
    const own = [...seats.keys()].filter((seat) => seats[seat]?.userId === reader.id);
    const coaching = await this.coach.read(record, own);
    const names = namesOf(record, language);
    const board = boardIn(record, played.night.setup.seats);
    const screen = coachReply(coaching, played, board, new Wording(language, names, options.language));
    if (tellsNothing(coaching.outlook) || !interaction.appPermissions.has(PermissionFlagsBits.AttachFiles))
      return screen;
    const { enemyOdds, peaceOdds } = coaching;
    const picture = await this.pictures.odds({ enemyOdds, peaceOdds, roles: played.night.roles(), names, language });
    return { ...screen, picture };
  }
}
