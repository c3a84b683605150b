import type { Language } from '../i18n/language.js';
import type { Artifact } from '../rules/tokens/artifact.js';
import type { Call, CallId } from '../rules/night/calls.js';
import type { StoryReply } from '../rules/day/claims.js';
import type { DeckSource } from '../rules/deck/source.js';
import type { Deck } from '../rules/deck/deck.js';
import type { Announced } from '../rules/draws/draw.js';
import type { Board } from '../rules/day/knowledge.js';
import type { Seat } from '../rules/places.js';
import type { Answer } from '../rules/night/question.js';
import type { RoleId } from '../rules/roles/registry.js';
import type { Deal } from '../rules/night/setup.js';
import type { ScriptRun } from '../script/cues.js';
import type { Ballot } from '../rules/vote/ballot.js';
import type { Line } from '../i18n/spoken.js';
import type { VoiceStatus } from './voice/status.js';
import type { GameOptions, PaceOptions, ServerOptions } from './options.js';
import type { Timer } from './time/timer.js';

export interface Player {
  readonly id: string;
  /** As Discord gave it when the player sat down: untrusted text. */
  readonly name: string;
  readonly language: Language;
  readonly computer: boolean;
  /** In the evening's earlier games. */
  readonly wins: number;
  /** They had finished no game on this server when they sat down. */
  readonly newcomer?: boolean;
  /** They left the server during this game. */
  readonly gone?: boolean;
  /** Their place in the order of sitting down, noted when the seats are shuffled. */
  readonly seniority?: number;
}

/** One game's pauses. The short wait after a restart is not one of them. */
export interface Pauses {
  /** Who paused, and who has asked to resume. */
  readonly current: { readonly by: string; readonly resumers: readonly string[] } | null;
  /** Who took each one, the current one included. */
  readonly takenBy: readonly string[];
  /** The current one is counted in full until it ends. */
  readonly spentMs: number;
}

export const NO_PAUSES: Pauses = { current: null, takenBy: [], spentMs: 0 };

/** A table at which people deal their own cards, and the Locutor only narrates. Its host alone has a seat. */
export interface RealCards {
  readonly players: number;
  readonly nudge: boolean;
}

/** A taught first game. It holds what it replaced, which the next game gets back. */
export interface Lesson {
  readonly deck: Deck;
  readonly deckSource: DeckSource;
  readonly pace: PaceOptions;
}

/** What every phase holds. All of it is public. */
export interface Seating {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly eveningId: string;
  readonly hostId: string;
  /** By seat: in the order they joined, unless the host has shuffled them. */
  readonly players: readonly Player[];
  /** Those who wait for a seat, first in line first. */
  readonly queue: readonly Player[];
  /** Those who are kept from this channel's tables for the evening, the latest last. */
  readonly removed: readonly Player[];
  readonly options: GameOptions;
  /** As they were when the table opened, so that the next table can tell which have changed. Null if unknown. */
  readonly serverSettings: ServerOptions | null;
  readonly deck: Deck;
  readonly deckSource: DeckSource;
  /** Fixed at the deal, so that a game keeps its calls through an upgrade. */
  readonly nightCalls?: readonly Call[];
  readonly voice: VoiceStatus;
  /** Where the host went while the Locutor stayed with the others. It follows if they go too. */
  readonly hostMovedTo?: string;
  /** The newest table message. */
  readonly posted: { readonly phase: Phase; readonly messageId: string } | null;
  /** The bot was restarted during this game, and lost its hold on the panels. */
  readonly resumed: boolean;
  /** The phase of the last restart, which is the one that tells of it. */
  readonly resumedIn: Phase | null;
  readonly pauses: Pauses;
  /** The last call or phase that had to wait for the bot, and how often. */
  readonly outages?: { readonly stage: string; readonly count: number };
  /** The deal or the last restart. No panel that follows the game is older. */
  readonly panelsSince?: number;
  readonly realCards?: RealCards;
  readonly lesson?: Lesson;
}

export interface GivenAnswer {
  readonly key: string;
  readonly call: CallId;
  /** Which of the player's choices at that call, from 0. */
  readonly choice: number;
  readonly answer: Answer;
  /** Time ran out, and the rules answered for the player. */
  readonly lapsed: boolean;
}

/** All that is hidden. The night is worked out again from this whenever it is needed. */
export interface Secrets {
  readonly deal: Deal;
  readonly artifactPile: readonly Artifact[];
  /** By seat. */
  readonly answers: readonly (readonly GivenAnswer[])[];
}

/** What one player has under way at night. */
export interface NightDraft {
  /** Early choices, by prompt key. */
  readonly plans: Readonly<Record<string, Answer>>;
  /** The targets picked so far, of a choice that takes more. */
  readonly half: { readonly key: string; readonly targets: Answer } | null;
  /** The early choice on show, for a player who has more than one to make. */
  readonly focus: string | null;
  readonly knocks: number;
}

/** A claim that is on the board, and has more details that could be told. */
export interface ClaimDraft {
  readonly role: RoleId;
  readonly replies: readonly StoryReply[];
}

export interface ComputerTurn {
  readonly seat: Seat;
  readonly round: number;
  /** It comes when this much of the day is left. */
  readonly leftMs: number;
}

export interface LobbyTable extends Seating {
  readonly phase: 'lobby';
  readonly timer: Timer;
  /** From when on another player may take over, if the host does nothing. Null once they may. */
  readonly hostIdleAt: number | null;
  /** How long the night would last if the game began now. */
  readonly nightMs: number;
  /** The last change was a removal. */
  readonly hasJustRemoved: boolean;
}

/** What a game with dealt cards hands from phase to phase. */
interface Dealt {
  readonly secrets: Secrets;
  /** The people who have made no move yet. Moves at night count, so it is hidden until the result. */
  readonly idle: readonly Seat[];
}

/** A phase that ends early once everyone has acted. */
interface Awaiting {
  readonly timer: Timer;
  /** When this much time is left, those who have not acted have had their fair time. Null once they are overdue. */
  readonly overdueAtLeftMs: number | null;
}

export interface DealTable extends Seating, Dealt, Awaiting {
  readonly phase: 'deal';
  readonly ready: readonly Seat[];
  /** Those who were not in the voice channel at the start. */
  readonly away?: readonly string[];
}

interface Speaking extends Seating {
  /** What the Locutor said last. */
  readonly lines: readonly Line[];
  readonly timer: Timer;
}

interface DayClock {
  /** The warnings still to give, as milliseconds before the end. */
  readonly warnings: readonly number[];
  readonly extensions: number;
}

export interface NightTable extends Speaking, Dealt, ScriptRun {
  readonly phase: 'night';
  readonly nightDrafts: readonly NightDraft[];
}

export interface DayTable extends Speaking, Dealt, DayClock {
  readonly phase: 'day';
  readonly board: Board;
  readonly drafts: readonly (ClaimDraft | null)[];
  /** Those who asked to vote now. */
  readonly impatient: readonly Seat[];
  /** Soonest first. */
  readonly computerTurns: readonly ComputerTurn[];
  /** How many more of the computer players' own tokens they will answer. */
  readonly echoes?: number;
  /** The computer players whose claims the Locutor has yet to say. */
  readonly unsaid?: readonly Seat[];
  /** How much of the day is left when the Locutor has finished its line. */
  readonly voiceFreeAtLeftMs?: number;
}

export interface VoteTable extends Seating, Dealt, Awaiting {
  readonly phase: 'vote';
  readonly board: Board;
  /** False during the count. */
  readonly open: boolean;
  readonly ballots: readonly (Ballot | null)[];
}

/** What the Locutor is telling of a result, before who won. */
export interface Beat {
  readonly about: 'votes' | 'dead';
  readonly lines: readonly Line[];
  readonly lengthMs: number;
  /** Null until Discord shows it. */
  readonly endsAt: number | null;
}

export interface ResultTable extends Seating, Dealt {
  readonly phase: 'result';
  readonly board: Board;
  readonly ballots: readonly (Ballot | null)[];
  readonly finishedAt: number;
  readonly beat?: Beat;
}

/** A game with real cards, from nightfall until its players turn them over. It is one phase, and so one message. */
interface Narrating extends Speaking {
  readonly phase: 'narrating';
  /** Goes up whenever the table has something new to say. */
  readonly said: number;
  /** From dawn on: what the night announced. */
  readonly announced?: Announced;
}

export interface NarratedNight extends Narrating, ScriptRun {
  readonly stage: 'night';
  /** Made up at nightfall, and then replaced by what is tapped. It is this table's one secret. */
  readonly toAnnounce?: Announced;
}

export interface NarratedDay extends Narrating, DayClock {
  readonly stage: 'day';
}

export type NarratingTable =
  NarratedNight | NarratedDay | (Narrating & { readonly stage: 'count' }) | (Narrating & { readonly stage: 'over' });

export type Closing =
  | { readonly reason: 'stopped' | 'empty' | 'idle' | 'abandoned' | 'void' | 'fault' | 'channel-lost' }
  /** It has no result, but its cards are still shown. */
  | { readonly reason: 'no-votes'; readonly secrets: Secrets }
  | { readonly reason: 'permissions'; readonly missing: readonly TablePermission[] };

export type TablePermission = 'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads';

export interface ClosedTable extends Seating {
  readonly phase: 'closed';
  readonly closing: Closing;
}

/** Plain JSON. What a release has saved must keep opening: see docs/architecture.md. */
export type Table =
  LobbyTable | DealTable | NightTable | DayTable | VoteTable | ResultTable | NarratingTable | ClosedTable;
export type DealtTable = Exclude<Table, LobbyTable | NarratingTable | ClosedTable>;
export type RunningTable = Exclude<Table, ResultTable | ClosedTable>;
export type Phase = Table['phase'];
export type AnyNight = NightTable | NarratedNight;
export type AnyDay = DayTable | NarratedDay;

const phaseOrStage = (table: Table): string => (table.phase === 'narrating' ? table.stage : table.phase);
export const isNight = (table: Table): table is AnyNight => phaseOrStage(table) === 'night';
export const isDay = (table: Table): table is AnyDay => phaseOrStage(table) === 'day';

export function seatingOf(table: Seating): Seating {
  const { id, guildId, channelId, eveningId, hostId, players, options, deck, deckSource, nightCalls, realCards } =
    table;
  const { voice, hostMovedTo, posted, resumed, resumedIn, queue, serverSettings, pauses } = table;
  const game = { id, guildId, channelId, eveningId, hostId, players, options, deck, deckSource, nightCalls, realCards };
  const waits = { pauses, outages: table.outages, panelsSince: table.panelsSince };
  return {
    ...game,
    ...waits,
    lesson: table.lesson,
    voice,
    hostMovedTo,
    posted,
    resumed,
    resumedIn,
    queue,
    removed: table.removed,
    serverSettings,
  };
}

export const dealtPart = ({ secrets, idle }: Dealt): Dealt => ({ secrets, idle });

/** What one stage of a game with real cards hands to the next. */
export function narratingPart(table: NarratingTable): Narrating {
  const { phase, lines, said, timer, announced } = table;
  return { ...seatingOf(table), resumedIn: null, phase, lines, said, timer, announced };
}

/** How many people the deck must serve. */
export const headCountOf = ({ players, realCards }: Pick<Seating, 'players' | 'realCards'>): number =>
  realCards?.players ?? players.length;

export function seatOf(table: Pick<Seating, 'players'>, userId: string): Seat | null {
  const seat = table.players.findIndex((player) => player.id === userId);
  return seat < 0 ? null : seat;
}

export function seatsWhere(table: Pick<Seating, 'players'>, test: (player: Player, seat: Seat) => boolean): Seat[] {
  return table.players.flatMap((player, seat) => (test(player, seat) ? [seat] : []));
}

/** Computer players have no say in how long people talk or wait. */
export function majorityOf(table: Pick<Seating, 'players'>): number {
  return Math.floor(seatsWhere(table, ({ computer, gone }) => !computer && !gone).length / 2) + 1;
}

export const isPaused = (table: Pick<Seating, 'pauses'>): boolean => table.pauses.current !== null;

/** Over, and with nothing left to tell. */
export const isTold = (table: Table): boolean => table.phase === 'closed' || (table.phase === 'result' && !table.beat);

export const isOver = (table: Pick<Table, 'phase'>): boolean => table.phase === 'result' || table.phase === 'closed';
