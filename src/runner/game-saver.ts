import PQueue from 'p-queue';
import type { Table } from '../table/state.js';
import { SECOND } from '../table/timing.js';
import type { Cancel } from './clock.js';
import { keptTable } from './kept-table.js';
import type { Ports } from './ports.js';
import { finishedGame, savedGame } from './saved-game.js';
import { toWallTime } from './wall-time.js';

export const SAVE_RETRY_MS = 5 * SECOND;

interface SavedBy {
  /** The game as it stands. */
  table(): Table;
  failed(): void;
  removed(): void;
}

/**
 * Keeps one game's row in the database, one write at a time. A write that failed may have landed all the same, so
 * after any failure it tries again until the row is the game as it stands, or is gone.
 */
export class GameSaver {
  private readonly queue = new PQueue({ concurrency: 1 });
  /** The row may hold something other than the game as it stands. */
  private behind = true;
  private row: 'kept' | 'unwanted' | 'removed' = 'kept';
  private seatsAreKept = false;
  private failing = false;
  private nextCatchUp: Promise<void> | undefined;
  private cancelRetry: Cancel | undefined;
  private retrying = true;

  constructor(
    private readonly ports: Ports,
    private readonly game: SavedBy,
  ) {}

  /** Runs work that has players waiting, ahead of any catching up. Only such work may `propose`. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.add(work, { priority: 1 });
  }

  /** Saves a table that is not yet in force. It may never be, so its result is not counted. */
  propose(table: Table): Promise<boolean> {
    const { store, clock } = this.ports;
    return this.write(() => store.saveGame(savedGame(toWallTime(table, clock), clock.wallTime())));
  }

  /** Settles after one try at saving the game as it stands. */
  save(): Promise<void> {
    this.behind = true;
    return this.catchUp();
  }

  /** A result is counted before its row goes. */
  remove(): Promise<void> {
    if (this.row === 'kept') this.row = 'unwanted';
    return this.catchUp();
  }

  /** Settles when no write is under way or waiting. */
  idle(): Promise<void> {
    return this.queue.onIdle();
  }

  stopRetrying(): void {
    this.retrying = false;
    this.cancelRetry?.();
  }

  private catchUp(): Promise<void> {
    const run = async (): Promise<void> => {
      // An idle queue starts its work at once, which would be before `nextCatchUp` is set.
      await Promise.resolve();
      this.nextCatchUp = undefined;
      await this.writeWhatIsDue();
    };
    return (this.nextCatchUp ??= this.queue.add(run));
  }

  private async writeWhatIsDue(): Promise<void> {
    if (this.row === 'removed') return;
    const table = this.game.table();
    const removing = this.row === 'unwanted';
    const worthSaving = this.behind && (!removing || table.phase === 'result');
    if (!(await this.keepSeats(table))) return;
    if (worthSaving && !(await this.write(() => this.saveInForce(table)))) return;
    if (!removing || !(await this.write(() => this.ports.store.deleteGame(table.id)))) return;
    this.row = 'removed';
    this.stopRetrying();
    this.game.removed();
  }

  /** While the game's row still names its people, so that nobody who has been forgotten is written back. */
  private async keepSeats(table: Table): Promise<boolean> {
    const kept = this.seatsAreKept ? null : keptTable(table, this.ports.clock.wallTime());
    if (!kept) return true;
    const { behind } = this;
    this.seatsAreKept = await this.write(() => this.ports.store.keepTable(kept));
    this.behind ||= behind;
    return this.seatsAreKept;
  }

  private saveInForce(inForce: Table): Promise<void> {
    const { store, clock } = this.ports;
    const table = toWallTime(inForce, clock);
    const saved = savedGame(table, clock.wallTime());
    return table.phase === 'result' ? store.finishGame(saved, finishedGame(table)) : store.saveGame(saved);
  }

  private async write(action: () => Promise<void>): Promise<boolean> {
    const { log, clock } = this.ports;
    this.behind = false;
    try {
      await action();
      this.failing = false;
    } catch (error) {
      if (!this.failing) log.error({ err: error, game: this.game.table().id }, 'A game could not be saved');
      this.failing = true;
      this.behind = true;
      this.cancelRetry?.();
      if (this.retrying) this.cancelRetry = clock.after(SAVE_RETRY_MS, () => void this.catchUp());
      this.game.failed();
    }
    return !this.failing;
  }
}
