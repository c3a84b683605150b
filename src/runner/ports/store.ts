import type { Language } from '../../i18n/language.js';
import type { DeckSource } from '../../rules/deck/source.js';
import type { Deck } from '../../rules/deck/deck.js';
import type { Verdict } from '../../rules/vote/outcome.js';
import type { Seat } from '../../rules/places.js';
import type { GameRecord } from '../../rules/record/record.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import type { GameOptions, ServerOptions } from '../../table/options.js';
import type { Seating } from '../../table/state.js';
import { MINUTE } from '../../lib/time.js';

export interface SavedGame {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  /** Every person whose id or name is in `state`. */
  readonly userIds: readonly string[];
  readonly savedAt: number;
  /** JSON that only the runner reads. */
  readonly state: string;
}

export interface FinishedSeat {
  /** Null for a computer player, and for a person who asked to be forgotten. */
  readonly userId: string | null;
  readonly computer: boolean;
  readonly dealt: RoleId;
  /** The role and team at dawn. */
  readonly role: RoleId;
  readonly team: Team;
  readonly won: boolean;
}

export interface FinishedGame {
  readonly id: string;
  readonly guildId: string;
  /** Shared by the games that follow each other through Play again. */
  readonly eveningId: string;
  readonly finishedAt: number;
  readonly verdict: Verdict;
  /** Null for a game from release 1.1.0 or before. */
  readonly dead: readonly Seat[] | null;
  readonly seats: readonly FinishedSeat[];
  /** A forgotten player's name is the empty string. */
  readonly record: GameRecord;
  readonly options: GameOptions;
  readonly deckSource: DeckSource;
}

export const KEPT_FOR_MS = 24 * 60 * MINUTE;

/** What an evening's last table left for its next one. */
export interface KeptTable extends Pick<
  Seating,
  | 'guildId'
  | 'eveningId'
  | 'hostId'
  | 'players'
  | 'queue'
  | 'removed'
  | 'options'
  | 'serverSettings'
  | 'deck'
  | 'deckSource'
  | 'realCards'
> {
  readonly gameId: string;
  /** Null for a table from release 1.1.0. */
  readonly channelId: string | null;
  readonly savedAt: number;
  readonly voiceChannelId: string | null;
}

export type EveningPlace = Pick<Seating, 'guildId' | 'channelId' | 'eveningId'>;

export interface EveningScore {
  readonly games: number;
  readonly language: Language;
  /** Everyone who won a game, most wins first. */
  readonly winners: readonly { readonly userId: string; readonly name: string; readonly wins: number }[];
}

/** What the runner needs of a database. Writes to one game land in the order they were asked for. */
export interface GameStore {
  saveGame(game: SavedGame): Promise<void>;
  /** Resolves if a game could be saved now. It writes as a save does, and leaves nothing behind. */
  probe(): Promise<void>;
  deleteGame(id: string): Promise<void>;
  /** Those of this process's servers. */
  runningGames(): Promise<SavedGame[]>;
  /** Saves the game's last state and counts its result, both or neither. A second call counts nothing twice. */
  finishGame(game: SavedGame, finished: FinishedGame): Promise<void>;
  finishedGame(guildId: string, id: string): Promise<FinishedGame | null>;
  /** Replaces the table that was kept for the same evening, which is over at `endsAt` unless it goes on. */
  keepTable(table: KeptTable, endsAt?: number): Promise<void>;
  keptTable(guildId: string, eveningId: string): Promise<KeptTable | null>;
  /** Of any evening. */
  lastTableIn(guildId: string, channelId: string): Promise<KeptTable | null>;
  /** Those of this process's servers whose `endsAt` has come. */
  eveningsOver(now: number): Promise<EveningPlace[]>;
  /** Gives the score once: null if the evening has ended already, or has had no game since it last did. */
  endEvening(guildId: string, eveningId: string): Promise<EveningScore | null>;
  /** Gives up a seat or a place in the queue. False if the user had neither. */
  leaveKeptTable(guildId: string, eveningId: string, userId: string): Promise<boolean>;
  /** Those of these users who have finished no game on the server. */
  newcomers(guildId: string, userIds: readonly string[]): Promise<string[]>;
  /** By user id. */
  eveningWins(guildId: string, eveningId: string): Promise<Map<string, number>>;
}

export interface ServerSettings extends ServerOptions {
  /** False where players get their cards only at the table. */
  readonly roleDms?: boolean;
  /** The id of the role that is pinged when a table opens. */
  readonly pingRole?: string;
}

export interface SavedDeck {
  readonly name: string;
  readonly cards: Deck;
}

export interface DeckSaving {
  readonly userId: string;
  /** The cards that the user agreed to replace. */
  readonly replacing?: Deck;
}

export interface Tally {
  readonly games: number;
  readonly wins: number;
}

export interface PlayerStats extends Tally {
  readonly byTeam: Partial<Record<Team, Tally>>;
  /** By the card dealt. */
  readonly byRole: Partial<Record<RoleId, Tally>>;
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Standing extends Tally {
  readonly userId: string;
  /** The newest that they have played under: untrusted text. */
  readonly name: string;
  /** From 0 to 1. */
  readonly rating: number;
  /** The rating in hundredths. Players with the same points share the higher place. */
  readonly points: number;
  readonly place: number;
}

/** The games that a leaderboard counts: all, those since a time, or those of the UTC month that a time is in. */
export type Period = 'all' | { readonly since: number } | { readonly monthOf: number };

export const PINGS_APART_MS = 60 * MINUTE;

export const MAX_SAVED_DECKS = 15;

/** How often one user may ask to be forgotten. */
export const FORGET_LIMIT = { count: 5, perMs: 600_000 } as const;

export type Forgetting =
  | 'forgotten'
  /** All is deleted, but the database's files could not be scrubbed yet. The store keeps trying. */
  | 'traces-remain'
  /** The database failed on the way, so some may be deleted and some not. Asking again finishes it. */
  | 'unfinished'
  | 'seated'
  | 'too-often';

/** The running games that name a user without seating them, as queued or removed, and the way to take the user out of those. */
export interface Queues {
  readonly gameIds: readonly string[];
  leave(): Promise<unknown>;
}

export interface Membership {
  readonly guildId: string;
  /** The last application that was seen in the server. */
  readonly applicationId: string;
  /** When that application found that it had been removed. */
  readonly removedAt: number | null;
}

/** What a server remembers between games. */
export interface ServerStore {
  settings(guildId: string): Promise<ServerSettings>;
  /** A key that is present and undefined goes back to its default. */
  changeSettings(guildId: string, change: ServerSettings): Promise<ServerSettings>;
  decks(guildId: string): Promise<SavedDeck[]>;
  /** Names are the same whatever their case. It is `taken` if the name has other cards than those to replace. */
  saveDeck(guildId: string, deck: SavedDeck, saving: DeckSaving): Promise<'saved' | 'taken' | 'full'>;
  /** Whether this user saved it last. */
  isDeckOf(guildId: string, name: string, userId: string): Promise<boolean>;
  /** It stops being the server's default too. */
  deleteDeck(guildId: string, name: string): Promise<boolean>;
  stats(guildId: string, userId: string): Promise<PlayerStats>;
  /** The best first, and then the asker, if ranked below them. Games with computer players do not count. */
  leaderboard(guildId: string, limit: number, period?: Period, askerId?: string): Promise<Standing[]>;
  /** Takes the server's one ping of the hour. If it is taken already, gives the time of the next. */
  takePing(guildId: string, now: number): Promise<'taken' | { readonly nextAt: number }>;
  /** Newest first, with null in the place of one that cannot be read. */
  history(guildId: string, skip: number, take: number): Promise<{ games: (FinishedGame | null)[]; total: number }>;
  /** In every server. Nothing is removed, and no queue is left, while any other running game names the user. */
  forgetUser(userId: string, queues?: Queues): Promise<Forgetting>;
  forgetServer(guildId: string): Promise<void>;
  /** Those of this process's servers of which anything is stored. */
  serverIds(): Promise<string[]>;
  /** Those of this process's servers. */
  memberships(): Promise<Membership[]>;
  /** A server that has removed the bot loses its running games at once. */
  noteMemberships(memberships: readonly Membership[]): Promise<void>;
  /** Deletes the tables, kept or running, that nobody has saved for a day. */
  expireTables(now: number): Promise<void>;
}

export type StoreErrorKind =
  | 'locked'
  | 'full'
  | 'read-only'
  | 'unreachable'
  | 'slow'
  | 'denied'
  | 'needs-tls'
  | 'no-tls'
  | 'untrusted'
  | 'missing'
  | 'foreign'
  | 'damaged'
  | 'claim-lost'
  | 'closed'
  | 'unexpected';

/** What every call to a store rejects with. It holds no game state and no query value, so it can be logged. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(
    readonly kind: StoreErrorKind,
    message: string,
  ) {
    super(message);
  }
}
