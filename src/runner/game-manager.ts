import { LATE, within } from '../lib/deadline.js';
import { RateLimit } from '../lib/rate-limit.js';
import type { Random } from '../rules/random.js';
import type { Move } from '../table/input.js';
import { openLobby, type Opening } from '../table/lobby/lobby.js';
import { outagePatienceMs } from '../table/time/outage.js';
import { isQueued, isRemoved, peopleAt, peopleNamedBy, without } from '../table/lobby/queue.js';
import { isOver, seatOf, type Player } from '../table/state.js';
import { MINUTE, SECOND } from '../lib/time.js';
import type { Refusal } from '../table/transition.js';
import { countingFrom } from './ports/clock.js';
import { Evenings, stillRemoved } from './evenings.js';
import { contextFor, Game, type GameEvents } from './game.js';
import { Health } from './health.js';
import type { Ports } from './ports/ports.js';
import { lastTable, mayBringBack, rematchOf, samePeople, type RematchRequest } from './rematch.js';
import { clockTimeOf, readTable, wreckOf } from './saving/saved-game.js';
import type { KeptTable, Queues } from './ports/store.js';

export const MAX_GAMES_PER_SERVER = 25;
/** Opening and closing tables spends Discord's allowance, which all servers share. */
export const NEW_TABLES = { perUser: { count: 5, perMs: MINUTE }, perServer: { count: 30, perMs: MINUTE } } as const;
/** Half of the five seconds that a stop may take. */
const SUSPEND_PATIENCE_MS = 2.5 * SECOND;

export interface NewGame extends Omit<Opening, 'id' | 'eveningId' | 'removed'> {
  readonly eveningId?: string;
}

/** Who asks for something. */
export interface Asker {
  readonly id: string;
  /** They have Manage Server. */
  readonly manager: boolean;
}

type TableChannel = Pick<NewGame, 'guildId' | 'channelId' | 'eveningId'>;

function newGameId(random: Random): string {
  const half = (): string =>
    random(16 ** 6)
      .toString(16)
      .padStart(6, '0');
  return half() + half();
}

/** All the games of this process. It keeps a channel to one game, and a player to one table per server. */
export class GameManager {
  readonly counts = { gamesFinished: 0, saveFailures: 0 };
  private readonly byServer = new Map<string, Map<string, Game>>();
  private readonly health: Health;
  private readonly evenings: Evenings;
  private readonly tablesByUser: RateLimit;
  private readonly tablesByServer: RateLimit;
  private suspended = false;

  private readonly events: GameEvents = {
    saveFailed: () => this.counts.saveFailures++,
    finished: () => this.counts.gamesFinished++,
    gone: ({ table }) => {
      const games = this.byServer.get(table.guildId);
      games?.delete(table.id);
      if (games?.size === 0) this.byServer.delete(table.guildId);
      this.evenings.tableGone(table);
    },
  };

  constructor(private readonly ports: Ports) {
    this.health = new Health(ports, () => this.all());
    this.evenings = new Evenings(ports, (channel) => this.gamesIn(channel));
    this.tablesByUser = new RateLimit(NEW_TABLES.perUser, ports.clock);
    this.tablesByServer = new RateLimit(NEW_TABLES.perServer, ports.clock);
  }

  /** The date, by the clock that results are stored with. */
  wallTime(): number {
    return this.ports.clock.wallTime();
  }

  game(guildId: string, id: string): Game | undefined {
    return this.byServer.get(guildId)?.get(id);
  }

  /** The server's games that are not over. An ending that is not saved yet may still be undone. */
  running(guildId: string): Game[] {
    return [...(this.byServer.get(guildId)?.values() ?? [])].filter((game) => !isOver(game.saved));
  }

  inChannel(guildId: string, channelId: string): Game | undefined {
    return this.running(guildId).find((game) => game.table.channelId === channelId);
  }

  withPlayer(guildId: string, userId: string): Game | undefined {
    return this.running(guildId).find((game) => seatOf(game.table, userId) !== null);
  }

  gamesByPhase(): Record<string, number> {
    const counts: Record<string, number> = {};
    for (const { table } of this.all()) counts[table.phase] = (counts[table.phase] ?? 0) + 1;
    return counts;
  }

  async open(
    request: NewGame,
    { id: by, manager }: Asker = { id: request.hostId, manager: false },
    isStillRight?: () => Promise<boolean>,
  ): Promise<Refusal | null> {
    const { guildId } = request;
    const [players, last] = await Promise.all([
      this.withNewcomers(guildId, request.players),
      this.evenings.lastTableIn(request),
    ]);
    if (this.suspended || last === undefined) return { kind: 'not-saved' };
    // No host can keep a manager out.
    const removed = stillRemoved(last, this.wallTime()).filter(({ id }) => !manager || id !== by);
    if (isRemoved({ removed }, by)) return this.channelTaken(request) ?? { kind: 'removed' };
    const wanted = { queue: [], ...request, players };
    const obstacle = (): Refusal | null => this.obstacleToOpening(request, by);
    const sitsDown = peopleAt(wanted).some(({ id }) => id === by);
    const refusal = (sitsDown ? await this.leaveQueueElsewhere(request, by, obstacle) : null) ?? obstacle();
    if (refusal) return refusal;
    const seats = without(
      wanted,
      ({ id, computer }) => !computer && (!!this.placeOf(guildId, id) || isRemoved({ removed }, id)),
    );
    if (!seats) return { kind: 'not-your-table' };
    this.tablesByUser.take(by);
    this.tablesByServer.take(guildId);

    const id = newGameId(this.ports.random);
    const opening = { ...request, ...seats, removed, id, eveningId: request.eveningId ?? id };
    const opened = openLobby(opening, contextFor(opening, this.ports));
    const mayShow = async (): Promise<boolean> =>
      (await isStillRight?.()) !== false && this.evenings.follow(last, opened.table);
    return this.add(new Game(opened.table, this.ports, this.events)).begin(opened, mayShow);
  }

  /** Between two games, the last table's host need not wait for the podium. False if there is none to give. */
  async endEvening(where: TableChannel, { id, manager }: Asker): Promise<boolean> {
    const last = await this.evenings.lastTableIn(where);
    return last && (manager || last.hostId === id) ? this.evenings.end({ ...last, channelId: where.channelId }) : false;
  }

  async playAgain(request: RematchRequest): Promise<Refusal | null> {
    const { store, log, clock } = this.ports;
    const { guildId, channelId, gameId } = request;
    try {
      // Players can see an ending before its seats are stored.
      const ended = this.game(guildId, gameId);
      await ended?.idle();
      const last = await lastTable(store, request, clock.wallTime());
      const taken = this.channelTaken({ guildId, channelId, eveningId: last?.eveningId ?? request.eveningId });
      if (taken) return taken;
      if (ended && last?.gameId !== gameId) return { kind: 'not-saved' };
      if (!last) return { kind: 'table-gone' };
      if (!mayBringBack(last, request, clock.wallTime())) return { kind: 'not-your-table' };
      const rematch = rematchOf(last, request, await store.eveningWins(guildId, last.eveningId));

      // A player may ask to be forgotten until the new table is saved, so the seats are read again after the save.
      let latest: KeptTable | null | undefined = last;
      const refusal = await this.open(rematch, { id: request.userId, manager: request.manager }, async () => {
        latest = await lastTable(store, request, clock.wallTime()).catch(() => undefined);
        return samePeople(last, latest);
      });
      return latest === undefined || samePeople(last, latest) ? refusal : await this.playAgain(request);
    } catch (error) {
      log.error({ err: error, game: request.gameId }, 'A finished game could not be read');
      return { kind: 'not-saved' };
    }
  }

  /** Between two games, the queue is stored with the kept table. */
  async leaveQueue(where: TableChannel, userId: string): Promise<Refusal | null> {
    const { guildId, channelId, eveningId } = where;
    await Promise.all(this.gamesIn(where).map((game) => game.idle()));
    const game = this.inChannel(guildId, channelId);
    if (game && (!eveningId || game.table.eveningId === eveningId)) return game.play(userId, { type: 'leave' });
    return this.ports.store.leaveKeptTable(guildId, eveningId ?? '', userId).then(
      (left): Refusal | null => (left ? null : { kind: 'nothing-to-leave' }),
      (): Refusal => ({ kind: 'not-saved' }),
    );
  }

  queuesOf(userId: string): Queues {
    const naming = this.all().filter(
      ({ table }) => seatOf(table, userId) === null && peopleNamedBy(table).some(({ id }) => id === userId),
    );
    return {
      gameIds: naming.map(({ table }) => table.id),
      leave: () => Promise.all(naming.map((game) => game.play(userId, { type: 'forget' }).then(() => game.idle()))),
    };
  }

  play(game: Game, by: string, move: Move): Promise<Refusal | null> {
    return move.type === 'join' ? this.join(game, move) : game.play(by, move);
  }

  /** Takes up the saved games. One that cannot go on is closed with a message, and does not hold up the others. */
  async resume(): Promise<void> {
    const { store, gateway, clock, log } = this.ports;
    // Games in other servers may belong to another application.
    const saved = (await store.runningGames()).filter(({ guildId }) => gateway.hasServer(guildId));
    const games = saved.map((row) => {
      const table = readTable(row);
      if (!table) log.error({ game: row.id }, 'A saved game is unreadable, and was closed');
      // The rows come oldest first. An older one for the same channel was left by a write that only seemed to fail.
      if (table && !isOver(table)) void this.inChannel(row.guildId, row.channelId)?.discard();
      // A save from the future means that the system's clock was set back. No time is then taken to have passed.
      const awayMs = Math.max(0, clock.wallTime() - row.savedAt);
      const ports = { ...this.ports, clock: countingFrom(clockTimeOf(row) + awayMs, clock) };
      const game = new Game(table ?? wreckOf(row), ports, this.events);
      return { game: this.add(game), isTooOld: awayMs >= outagePatienceMs(game.table) };
    });
    for (const { game, isTooOld } of games) void game.report({ type: isTooOld ? 'give-up' : 'resume' });
    void this.evenings.sweep();
    if (saved.length > 0) log.info({ games: saved.length }, 'Resumed saved games');
  }

  async discardServer(guildId: string): Promise<void> {
    await Promise.all([...(this.byServer.get(guildId)?.values() ?? [])].map((game) => game.discard()));
  }

  async suspend(): Promise<void> {
    this.suspended = true;
    this.health.stop();
    this.evenings.stop();
    const saving = Promise.all(this.all().map((game) => game.suspend()));
    if ((await within(SUSPEND_PATIENCE_MS, saving)) === LATE) {
      this.ports.log.warn('The database is too slow for a last save. Games will resume from the one before.');
    }
  }

  private all(): Game[] {
    return [...this.byServer.values()].flatMap((games) => [...games.values()]);
  }

  /** Those that are over too, until their ending is shown and stored. */
  private gamesIn({ guildId, channelId }: TableChannel): Game[] {
    return [...(this.byServer.get(guildId)?.values() ?? [])].filter(({ table }) => table.channelId === channelId);
  }

  private add(game: Game): Game {
    const { guildId, id } = game.table;
    this.byServer.set(guildId, (this.byServer.get(guildId) ?? new Map<string, Game>()).set(id, game));
    this.health.watch();
    return game;
  }

  /** The refusal for someone who has a seat or a place in a queue already. */
  private placeOf(guildId: string, userId: string): Extract<Refusal, { channelId: string }> | undefined {
    const table = this.running(guildId)
      .flatMap((game) => [game.saved, game.table])
      .find((each) => peopleAt(each).some(({ id }) => id === userId));
    if (!table) return undefined;
    const { channelId } = table;
    if (table.realCards) return { kind: 'narrating-elsewhere', channelId };
    return { kind: table.phase === 'lobby' ? 'seated-elsewhere' : 'playing-elsewhere', channelId };
  }

  private channelTaken({ guildId, channelId, eveningId }: TableChannel): Refusal | null {
    const table = this.inChannel(guildId, channelId)?.table;
    if (!table) return null;
    return eveningId && eveningId !== table.eveningId ? { kind: 'other-table' } : { kind: 'channel-taken', channelId };
  }

  private obstacleToOpening(where: TableChannel, by: string): Refusal | null {
    const { guildId } = where;
    const taken = this.channelTaken(where);
    if (taken) return taken;
    const elsewhere = this.placeOf(guildId, by);
    if (elsewhere && !this.queueElsewhere(where, by)) return elsewhere;
    if (this.running(guildId).length >= MAX_GAMES_PER_SERVER) return { kind: 'too-many-games' };
    const isTooSoon = this.tablesByUser.waitMs(by) > 0 || this.tablesByServer.waitMs(guildId) > 0;
    return isTooSoon ? { kind: 'too-many-tables' } : null;
  }

  private queueElsewhere({ guildId, channelId }: TableChannel, userId: string): Game | undefined {
    return this.running(guildId).find(({ table }) => table.channelId !== channelId && isQueued(table, userId));
  }

  /** Waiting for one table does not keep anyone from another. The place is given up only if nothing is in the way. */
  private async leaveQueueElsewhere(
    where: TableChannel,
    userId: string,
    obstacle: () => Refusal | null,
  ): Promise<Refusal | null> {
    const other = this.queueElsewhere(where, userId);
    if (!other) return null;
    const refusal = obstacle() ?? (await other.play(userId, { type: 'leave' }));
    return this.queueElsewhere(where, userId) ? refusal : null;
  }

  /** If the database cannot tell, nobody is taken for one. */
  private async withNewcomers(guildId: string, players: readonly Player[]): Promise<Player[]> {
    const people = players.flatMap(({ id, computer }) => (computer ? [] : id));
    const newcomers = await this.ports.store.newcomers(guildId, people).catch((): string[] => []);
    return players.map((player) => (newcomers.includes(player.id) ? { ...player, newcomer: true } : player));
  }

  private async join(game: Game, { player, manager }: Extract<Move, { type: 'join' }>): Promise<Refusal | null> {
    const { guildId, channelId, eveningId, id } = game.table;
    // If the score cannot be read, the player sits down without it.
    const score = eveningId === id ? null : await this.ports.store.eveningWins(guildId, eveningId).catch(() => null);
    const [known = player] = await this.withNewcomers(guildId, [player]);
    const move: Move = { type: 'join', manager, player: { ...known, wins: score?.get(player.id) ?? 0 } };
    const refusal = await this.leaveQueueElsewhere(game.table, player.id, () => game.refusalOf(player.id, move));
    if (refusal) return refusal;
    const place = this.placeOf(guildId, player.id);
    return place && place.channelId !== channelId ? place : game.play(player.id, move);
  }
}
