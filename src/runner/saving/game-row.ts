import { isOver, type Table } from '../../table/state.js';
import { MINUTE } from '../../lib/time.js';
import { dateOffsetMs } from '../ports/clock.js';
import { eveningLingersMs, keptTable } from './kept-table.js';
import type { Ports } from '../ports/ports.js';
import { finishedGame, savedGame } from './saved-game.js';
import type { Steps } from '../steps.js';
import type { SavedGame } from '../ports/store.js';

/** After a restart, a row's age tells how long the bot was away. So a quiet game is saved too. */
const REFRESH_MS = MINUTE;

export interface RowEvents {
  failed(): void;
  removed(): void;
}

/**
 * Keeps one game's row in the database, one write at a time. Steps that wait together share a write. One that failed
 * may have landed all the same, so the row is then behind until the next one works.
 */
export class GameRow {
  /** How many writes have failed since the last one that worked. */
  failures = 0;
  private isBehind = false;
  private isEndingStored = false;
  private state: 'wanted' | 'unwanted' | 'removed' = 'wanted';
  private savedAt: number;
  private writing: Promise<boolean> | undefined;

  constructor(
    private readonly steps: Steps,
    private readonly ports: Ports,
    private readonly events: RowEvents,
  ) {
    this.savedAt = ports.clock.wallTime();
  }

  /** Also after a step of the system's clock, so that a restart finds the row's true age. */
  get isStale(): boolean {
    return Math.abs(this.ports.clock.wallTime() - this.savedAt) >= REFRESH_MS;
  }

  /** One try at saving the game as it stands. */
  save(): Promise<boolean> {
    this.isBehind = true;
    return this.catchUp();
  }

  /** Stores the game's ending, if it has one, and then deletes the row. */
  remove(): Promise<boolean> {
    if (this.state === 'wanted') this.state = 'unwanted';
    return this.catchUp();
  }

  /** One try at whatever is still to be written. */
  catchUp(): Promise<boolean> {
    return (this.writing ??= this.writeAll());
  }

  async idle(): Promise<void> {
    await this.writing;
  }

  private async writeAll(): Promise<boolean> {
    // Without this, a call with nothing to write would clear `writing` before `catchUp` has set it.
    await Promise.resolve();
    try {
      for (let write = this.nextWrite(); write; write = this.nextWrite()) await write;
      this.failures = 0;
    } catch (error) {
      if (this.failures++ === 0)
        this.ports.log.error({ err: error, game: this.steps.latest.id }, 'A game could not be saved');
      this.isBehind = true;
      this.events.failed();
    }
    this.writing = undefined;
    return this.failures === 0;
  }

  private nextWrite(): Promise<void> | null {
    if (this.state === 'removed') return null;
    if (this.state === 'wanted' && this.isBehind) return this.saveLatest();
    if (isOver(this.steps.saved) && !this.isEndingStored) return this.storeEnding(this.steps.saved);
    return this.state === 'unwanted' ? this.delete() : null;
  }

  private async saveLatest(): Promise<void> {
    const { table, confirm } = this.steps.toSave();
    this.isBehind = false;
    this.savedAt = this.ports.clock.wallTime();
    await this.ports.store.saveGame(this.rowOf(table));
    confirm();
  }

  /** Runs before the row is deleted. Nobody in that row can be forgotten, so this writes back no forgotten user. */
  private async storeEnding(ending: Table): Promise<void> {
    const { store, clock } = this.ports;
    const kept = keptTable(ending, clock.wallTime());
    if (kept) await store.keepTable(kept, kept.savedAt + eveningLingersMs(ending));
    if (ending.phase === 'result') {
      const finishedAt = ending.finishedAt + dateOffsetMs(clock);
      await store.finishGame(this.rowOf(ending), { ...finishedGame(ending), finishedAt });
    }
    this.isEndingStored = true;
  }

  private async delete(): Promise<void> {
    await this.ports.store.deleteGame(this.steps.latest.id);
    this.state = 'removed';
    this.events.removed();
  }

  private rowOf(table: Table): SavedGame {
    const { clock } = this.ports;
    return savedGame(table, clock.wallTime(), clock.now());
  }
}
