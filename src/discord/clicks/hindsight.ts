import { PermissionFlagsBits } from 'discord.js';
import type { Logger } from 'pino';
import type { Coach } from '../../runner/ports/coach.js';
import type { Painter, RevealRequest } from '../../runner/ports/painter.js';
import { catalogueOf } from '../../i18n/language.js';
import { FairQueue } from '../../lib/fair-queue.js';
import { RateLimit } from '../../lib/rate-limit.js';
import { replayAsJudged } from '../../replay/as-judged.js';
import { namesOf } from '../../replay/story.js';
import { tellsNothing } from '../../rules/day/coaching.js';
import { isCoached } from '../../rules/deck/coached-decks.js';
import { at, type Seat } from '../../rules/places.js';
import type { GameRecord, PlayedGame } from '../../rules/record/record.js';
import { boardIn } from '../../rules/record/recorded-board.js';
import { tellSilence } from '../../telling/coaching.js';
import { Pictures } from '../delivery/pictures.js';
import type { Click } from '../interaction.js';
import { coachReply } from '../views/computers/coach.js';
import type { Screen } from '../views/screen.js';
import { storyPages } from '../views/table/story.js';
import { Wording } from '../views/wording.js';

/** For each user. */
export const HINDSIGHT_LIMIT = { count: 6, perMs: 60_000 } as const;
/** Once this many requests wait, each server may have only one among them. */
const LONGEST_QUEUE = 100;

/** A stored game, played again, in its reader's words. */
interface Recalled {
  readonly record: GameRecord;
  readonly played: PlayedGame;
  readonly words: Wording;
  /** What a picture of it needs. Null where the bot may attach none. */
  readonly drawing: Omit<RevealRequest, 'played'> | null;
  readonly ownSeats: readonly Seat[];
}

/**
 * Answers the buttons under a result, from the stored record. Anyone may press them, so the whole bot works on one at a
 * time: however many ask, the database and the painter never have more than one such request.
 */
export class Hindsight {
  private readonly queue = new FairQueue();
  private readonly limit = new RateLimit(HINDSIGHT_LIMIT);
  private readonly pictures: Pictures;

  constructor(
    private readonly reader: Coach,
    painter: Painter,
    log: Logger,
  ) {
    this.pictures = new Pictures(painter, log);
  }

  /** The first page has the picture of the night. */
  story(click: Click, gameId: string, page: number): Promise<void> {
    return this.answer(click, gameId, async ({ record, played, words, drawing }) => {
      const pages = storyPages(gameId, record, played, words);
      const picture = page === 0 && drawing ? await this.pictures.reveal({ ...drawing, played }) : undefined;
      return { ...(pages[page] ?? at(pages, 0)), picture };
    });
  }

  /** What could we have known? */
  coach(click: Click, gameId: string): Promise<void> {
    return this.answer(click, gameId, async ({ record, played, words, drawing, ownSeats }) => {
      if (!isCoached(played.night.setup.deck)) return { text: tellSilence(words.language) };
      const coaching = await this.reader.read(record, ownSeats);
      const screen = coachReply(coaching, played, boardIn(record, played.night.setup.seats), words);
      if (tellsNothing(coaching.outlook) || !drawing) return screen;
      const { enemyOdds, peaceOdds } = coaching;
      const picture = await this.pictures.odds({ ...drawing, enemyOdds, peaceOdds, roles: played.night.roles() });
      return { ...screen, picture };
    });
  }

  private async answer(click: Click, gameId: string, prepare: (game: Recalled) => Promise<Screen>): Promise<void> {
    const { interaction, app, words } = click;
    const isFull = this.queue.size >= LONGEST_QUEUE && this.queue.hasWaiting(interaction.guildId);
    if (isFull || !this.limit.take(interaction.user.id)) {
      return click.tell(catalogueOf(words.language).coach.busy);
    }
    // A result can be on show before it is stored.
    await app.games.game(interaction.guildId, gameId)?.idle();
    const reply = async (): Promise<Screen> => {
      const game = await recall(click, gameId);
      return typeof game === 'string' ? { text: game } : prepare(game);
    };
    await click.rewrite(await this.queue.add(interaction.guildId, reply));
  }
}

/** A string says why it cannot be. */
async function recall({ interaction, app, reader, words }: Click, gameId: string): Promise<Recalled | string> {
  const { guildId, appPermissions } = interaction;
  const game = await app.store.finishedGame(guildId, gameId);
  const language = reader.language ?? game?.options.language ?? words.language;
  if (!game) return catalogueOf(language).coach.gone;
  const played = replayAsJudged(game);
  if (!played) return catalogueOf(language).coach.otherRules;
  const { record, seats, options } = game;
  const names = namesOf(record, language);
  return {
    record,
    played,
    words: new Wording(language, names, options.language),
    drawing: appPermissions.has(PermissionFlagsBits.AttachFiles) ? { names, language, guildId } : null,
    ownSeats: [...seats.keys()].filter((seat) => seats[seat]?.userId === reader.id),
  };
}
