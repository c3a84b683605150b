import { close } from '../table/ending.js';
import type { Happening, Input, Move } from '../table/input.js';
import { outagePatienceMs } from '../table/time/outage.js';
import { isOver, isTold, type Table } from '../table/state.js';
import { deadlineOf, momentOf, staysWithMover, step } from '../table/step.js';
import { MINUTE, SECOND } from '../lib/time.js';
import { isComputerTask, type Advance, type Context, type Refusal, type Transition } from '../table/transition.js';
import type { Cancel } from './ports/clock.js';
import { playComputer } from './computer-moves.js';
import { perform } from './effects.js';
import { GameRow } from './saving/game-row.js';
import { GameViews } from './game-views.js';
import type { Ports } from './ports/ports.js';
import type { Views } from './ports/display.js';
import { Steps, type Step } from './steps.js';

/** How long a game that is over waits for Discord to show its end. For the database it waits as long as it takes. */
const LINGER_MS = 30 * MINUTE;
/** A process that stood still for this long has missed clicks. */
const STALL_MS = 3 * SECOND;
/** Far more than ten people can click while one save lasts. */
const MOST_UNSAVED_STEPS = 60;
/** A game also waits if its own saves keep failing in a database that otherwise works. */
const MOST_FAILED_SAVES = 3;
const NEED_NO_SAVE: readonly string[] = ['knock', 'shown', 'host-active'];
const NOT_SAVED: Refusal = { kind: 'not-saved' };

export interface GameEvents {
  saveFailed(): void;
  finished(): void;
  gone(game: Game): void;
}

export function contextFor(
  table: Pick<Table, 'id' | 'guildId' | 'options'>,
  { clock, random, narrator }: Ports,
): Context {
  return { now: clock.now(), random, speechMs: (line) => narrator.lengthMs(table, line) };
}

/** Runs one table. Each input is stepped, saved and then shown. In an outage the game goes back to its last save, and waits. */
export class Game {
  private readonly steps: Steps;
  private readonly row: GameRow;
  private readonly gameViews: GameViews;
  private cancelTimer: Cancel | undefined;
  /** Nothing of a new game may be shown before it is saved. */
  private beginning: Promise<unknown> | undefined;
  private expiring: Promise<unknown> | undefined;
  /** During an outage: when the game gives up. */
  private waitsUntil: number | null = null;
  /** What every move is told once this process has let go of the game. */
  private halted: Refusal | null = null;
  private loggedPhase: Table['phase'];

  constructor(
    table: Table,
    private readonly ports: Ports,
    private readonly events: GameEvents,
  ) {
    this.loggedPhase = table.phase;
    this.steps = new Steps(table, (steps, areSaved) => this.show(steps, areSaved));
    this.gameViews = new GameViews(this.steps, ports.clock);
    this.row = new GameRow(this.steps, ports, {
      failed: () => events.saveFailed(),
      removed: () => {
        this.leaveDisplay();
        events.gone(this);
      },
    });
  }

  /** It may be ahead of the database, so nothing that a player sees is drawn from it. */
  get table(): Table {
    return this.steps.latest;
  }

  get saved(): Table {
    return this.steps.saved;
  }

  get views(): Views {
    return this.gameViews.current(this.waitsUntil);
  }

  /** Saves and shows a new game, unless `isStillRight` finds otherwise once it is saved. */
  async begin({ effects }: Advance, isStillRight?: () => Promise<boolean>): Promise<Refusal | null> {
    const saving = this.row.save().then((isSaved) => isSaved && (isStillRight?.() ?? true));
    this.beginning = saving;
    const mayShow = await saving;
    this.beginning = undefined;
    if (!mayShow || this.halted) return (void this.discard(), NOT_SAVED);
    this.setTimer();
    this.draw();
    for (const effect of effects) perform(effect, this, this.ports);
    return null;
  }

  /** Null once the move is saved and shown. */
  readonly play = async (by: string, move: Move): Promise<Refusal | null> => {
    if (this.beginning) await this.beginning;
    if (this.halted || this.waitsUntil !== null) return this.halted ?? NOT_SAVED;
    if (this.steps.waiting >= MOST_UNSAVED_STEPS && move.type !== 'knock') return { kind: 'overloaded' };
    const refusal = await this.take({ by, move });
    if (refusal) await this.noteActivity(by);
    return refusal;
  };

  /** A host who does something that changes no table is not idle either. */
  async noteActivity(userId: string): Promise<void> {
    if (this.table.phase === 'lobby' && userId === this.table.hostId) await this.report({ type: 'host-active' });
  }

  readonly report = async (happening: Happening): Promise<void> => {
    // This always yields, so the step's effects never run in the middle of the caller.
    await this.beginning;
    if (this.halted) return;
    void this.take(happening);
    const { saved } = this;
    if (happening.type === 'shown' && isTold(saved) && happening.moment === momentOf(saved)) await this.row.remove();
    else if (!NEED_NO_SAVE.includes(happening.type)) await this.row.idle();
  };

  /** What the table would answer now, without making the move. */
  refusalOf(by: string, move: Move): Refusal | null {
    const transition = step(this.table, { by, move }, contextFor(this.table, this.ports));
    return 'refusal' in transition
      ? transition.refusal
      : (this.halted ?? (this.waitsUntil === null ? null : NOT_SAVED));
  }

  /** Whether the game is still at that moment. */
  isAt(moment: string): boolean {
    return !this.halted && momentOf(this.table) === moment;
  }

  /** Settles when no deadline or save is under way. */
  async idle(): Promise<void> {
    await this.beginning;
    await this.expiring;
    await this.row.idle();
  }

  /** The bot cannot save or take clicks. The clock stops, and moves that are not saved yet are refused. */
  wait(): void {
    if (this.halted || this.beginning || this.waitsUntil !== null || isOver(this.saved)) return;
    const undone = this.steps.undoUnsaved();
    // A table with real cards goes on: it needs no clicks or saves, and its players may have their eyes closed.
    if (this.table.phase !== 'narrating') {
      this.waitsUntil = this.ports.clock.now() + outagePatienceMs(this.table);
      this.ports.narrator.hush(this.table);
      this.draw();
    }
    this.setTimer();
    for (const { input } of undone) if (staysTrue(input)) void this.take(input);
    // A write under way may still store an undone move, so the row is overwritten before the move is refused.
    void this.row.save().then(() => undone.forEach(({ answer }) => answer(NOT_SAVED)));
  }

  /** The database works. A game that was waiting goes on once it is saved and clicks can reach it. */
  async catchUp(): Promise<void> {
    const isSaved = await (this.row.isStale && this.waitsUntil === null ? this.row.save() : this.row.catchUp());
    if (this.row.failures >= MOST_FAILED_SAVES) this.wait();
    if (!isSaved || this.halted || this.waitsUntil === null) return;
    if (!this.ports.gateway.takesClicks(this.table.guildId)) return;
    this.waitsUntil = null;
    void this.take({ type: 'outage-over' });
  }

  /** Saves the game for the next process to resume. */
  async suspend(): Promise<void> {
    this.halt(NOT_SAVED);
    await this.row.save();
  }

  /** Ends the game at once, with no message. Its row is deleted as soon as the database allows. */
  async discard(): Promise<void> {
    this.leaveDisplay();
    if (!isOver(this.saved)) this.steps.amend(close(this.table, { reason: 'channel-lost' }).table);
    this.ports.narrator.release(this.table);
    await this.row.remove();
  }

  /** Step, save, show. Settles with the answer to a move. */
  private take(input: Input): Promise<Refusal | null> {
    const { steps, table: before } = this;
    const transition = this.transition(input);
    const refusal = 'refusal' in transition ? transition.refusal : null;
    const { table, effects } = 'refusal' in transition ? { table: before, effects: [] } : transition;
    const mover = 'move' in input && (refusal || staysWithMover(before, table)) ? input.by : null;
    // An unsaved step may be the reason for a refusal, which must then wait for that step's save.
    if (refusal && steps.waiting === 0) return Promise.resolve(refusal);
    if (!refusal && (table === before || NEED_NO_SAVE.includes('move' in input ? input.move.type : input.type))) {
      steps.amend(table);
      this.setTimer();
      this.draw(mover === null ? undefined : [mover]);
      return Promise.resolve(null);
    }
    return new Promise((answer) => {
      steps.add({ input, table, effects: effects.filter((each) => !isComputerTask(each)), refusal, mover, answer });
      this.setTimer();
      void this.row.save();
      for (const task of effects.filter(isComputerTask)) void playComputer(task, this, this.ports);
      // A result that is saved is told on time, whatever the database does.
      if (steps.saved.phase === 'result') return steps.confirmAll();
      if (isOver(table)) return;
      // With real cards there is no deal to lose. At night the calls are public, and must not wait for the secret moves' saves.
      if (steps.saved.phase === 'narrating') steps.confirmAll();
      else if (!('move' in input) && [before.phase, table.phase].includes('night')) steps.showAhead();
    });
  }

  /** An error in our own code must not leave a table hanging. */
  private transition(input: Input): Transition {
    try {
      return step(this.table, input, contextFor(this.table, this.ports));
    } catch (error) {
      this.breakDown(error);
      return { refusal: { kind: 'too-late' } };
    }
  }

  private show(steps: readonly Step[], areSaved: boolean): void {
    if (this.halted) return;
    const { id, phase } = this.steps.shown;
    if (phase !== this.loggedPhase) {
      this.loggedPhase = phase;
      this.ports.log.info({ game: id, phase }, 'A game moved on');
      if (phase === 'result') this.events.finished();
    }
    const movers = steps.flatMap(({ mover }) => mover ?? []);
    this.draw(areSaved && movers.length === steps.length ? movers : undefined);
    for (const { effects } of steps) for (const effect of effects.splice(0)) perform(effect, this, this.ports);
  }

  private draw(onlyPanelsOf?: readonly string[]): void {
    try {
      this.ports.display.show(this.views, this.report, onlyPanelsOf);
    } catch (error) {
      this.breakDown(error);
    }
  }

  private setTimer(): void {
    const { clock } = this.ports;
    const deadline = deadlineOf(this.table);
    const dueAt = Math.max(clock.now(), this.waitsUntil ?? deadline ?? 0);
    this.cancelTimer?.();
    this.cancelTimer =
      deadline === null
        ? clock.after(LINGER_MS, () => void this.row.remove())
        : clock.after(dueAt - clock.now(), () => void (this.expiring = this.expire(clock.now() - dueAt)));
  }

  private async expire(lateMs: number): Promise<void> {
    if (this.waitsUntil !== null) {
      await this.report({ type: 'give-up' });
      // Even if it could not be saved: a restart would find the last save too old, and end the game the same way.
      return this.steps.confirmAll();
    }
    if ('secrets' in this.table && !isOver(this.table)) {
      if (lateMs > STALL_MS) return this.wait();
      await this.ports.gateway.check(this.table.guildId);
      if (!this.ports.gateway.takesClicks(this.table.guildId)) return this.wait();
    }
    if (this.waitsUntil === null && !this.halted) void this.take({ type: 'tick' });
  }

  private breakDown(error: unknown): void {
    this.ports.log.error({ err: error, game: this.table.id }, 'A game broke down, and was closed');
    void ('timer' in this.table ? this.report({ type: 'close', closing: { reason: 'fault' } }) : this.discard());
  }

  private halt(refusal: Refusal): void {
    this.halted = refusal;
    this.cancelTimer?.();
    for (const { answer } of this.steps.undoUnsaved()) answer(refusal);
  }

  private leaveDisplay(): void {
    this.halt({ kind: 'too-late' });
    this.ports.display.forget(this.table.id);
  }
}

/** An outage undoes moves and deadlines. What Discord or the voice reported is still true, and is taken again. */
const staysTrue = (input: Input): boolean => !('move' in input) && !['tick', 'outage-over'].includes(input.type);
