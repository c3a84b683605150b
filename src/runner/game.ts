import type { Random } from '../rules/random.js';
import { close } from '../table/ending.js';
import type { Happening, Move } from '../table/input.js';
import { publicView } from '../table/public-view.js';
import { seatView } from '../table/seat-view.js';
import { isOver, seatOf, type Table } from '../table/state.js';
import { deadlineOf, momentOf, staysWithMover, step } from '../table/step.js';
import { MINUTE } from '../table/timing.js';
import type { Advance, Context, Refusal } from '../table/transition.js';
import type { Cancel } from './clock.js';
import { perform } from './effects.js';
import { GameSaver } from './game-saver.js';
import { MoveQueue, type PlayerMove } from './move-queue.js';
import type { Ports } from './ports.js';
import type { Views } from './screen.js';
import { shifted, skewOf } from './wall-time.js';

/** How long a game that is over waits for Discord to show its end. For the database it waits as long as it takes. */
const LINGER_MS = 30 * MINUTE;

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

/**
 * Runs one table. A move is saved, and then counts. A happening, such as a deadline, counts at once and is saved
 * afterwards, so that nothing public waits for the database, or for the secret moves that keep it busy.
 */
export class Game {
  private readonly saver: GameSaver;
  private readonly moves: MoveQueue;
  private cancelDeadline: Cancel | undefined;
  /** Read again only for a new deadline. Otherwise a secret move could be what corrects a public countdown. */
  private skewMs: number;
  /** Nothing of a new game may be shown before it is saved. */
  private beginning: Promise<unknown> | undefined;
  /** What every move is told once this process has let go of the game. */
  private halted: Refusal | null = null;

  constructor(
    public table: Table,
    private readonly ports: Ports,
    private readonly events: GameEvents,
  ) {
    this.skewMs = skewOf(ports.clock);
    this.saver = new GameSaver(ports, {
      table: () => this.table,
      failed: () => {
        events.saveFailed();
        // They would only wait as long again for the same answer.
        this.moves.refuseWaiting({ kind: 'not-saved' });
      },
      removed: () => {
        this.leaveScreen();
        events.gone(this);
      },
    });
    this.moves = new MoveQueue(this.saver, ports.random, {
      table: () => this.table,
      step: (before, move, random) => step(before, move, { ...contextFor(before, ports), random }),
      take: (move, random) => {
        const refusal = this.take(move, random);
        // The row holds a move that did not count after all.
        if (refusal) void this.saver.save();
        return refusal;
      },
      breakDown: (error) => this.breakDown(error),
    });
  }

  get views(): Views {
    const table = shifted(this.table, this.skewMs);
    return {
      view: publicView(table),
      seatViewOf(userId) {
        const seat = seatOf(table, userId);
        return seat !== null && 'secrets' in table ? seatView(table, seat) : null;
      },
    };
  }

  /** Saves and shows a new game, unless `isStillRight` finds otherwise once it is saved. */
  begin(opened: Advance, isStillRight?: () => Promise<boolean>): Promise<Refusal | null> {
    const beginning = this.saver.inTurn(async (): Promise<Refusal | null> => {
      const mayShow = (await this.saver.propose(opened.table)) && (!isStillRight || (await isStillRight()));
      if (mayShow && !this.halted) return this.guarded(() => this.commit(opened));
      void this.discard();
      return { kind: 'not-saved' };
    });
    this.beginning = beginning;
    return beginning;
  }

  /** Null once the move is saved and in force. */
  readonly play = async (by: string, move: Move): Promise<Refusal | null> => {
    if (this.halted) return this.halted;
    // A knock changes nothing worth keeping.
    if (move.type === 'knock') return this.guarded(() => this.take({ by, move }, this.ports.random));
    const refusal = await this.moves.add({ by, move });
    if (refusal) await this.noteActivity(by);
    return refusal;
  };

  /** For what someone does that changes no table. A host who does it is not idle. */
  async noteActivity(userId: string): Promise<void> {
    if (this.table.phase === 'lobby' && userId === this.table.hostId) await this.report({ type: 'host-active' });
  }

  readonly report = async (happening: Happening): Promise<void> => {
    // Even with nothing to wait for, this lets whoever reports finish first, so that no effect cuts in on them.
    await this.beginning;
    if (this.halted) return;
    const before = this.table;
    this.guarded(() => {
      const transition = step(before, happening, contextFor(before, this.ports));
      return 'refusal' in transition ? transition.refusal : this.commit(transition);
    });
    // A restart gives the host their time afresh, so this needs no save.
    if (happening.type === 'host-active') return;
    // Being shown need not be saved: after a restart, everything is shown again.
    if (happening.type !== 'shown') await (this.table === before ? undefined : this.saver.save());
    else if (isOver(this.table) && happening.moment === momentOf(this.table)) await this.saver.remove();
  };

  /** What the table would answer now, without making the move. */
  refusalOf(by: string, move: Move): Refusal | null {
    const transition = step(this.table, { by, move }, contextFor(this.table, this.ports));
    return 'refusal' in transition ? transition.refusal : this.halted;
  }

  /** Whether the table still asks what it did at that moment. */
  isAt(moment: string): boolean {
    return !this.halted && momentOf(this.table) === moment;
  }

  /** Settles when no move or save is waiting. */
  idle(): Promise<void> {
    return this.saver.idle();
  }

  /** Saves the game as it stands, for the next process to resume. */
  async suspend(): Promise<void> {
    this.halt({ kind: 'not-saved' });
    this.saver.stopRetrying();
    await this.saver.save();
  }

  /** Ends the game at once and without a word. Its row goes as soon as the database allows. */
  discard(): Promise<void> {
    this.table = close(this.table, { reason: 'channel-lost' }).table;
    this.ports.narrator.release(this.table);
    this.leaveScreen();
    return this.saver.remove();
  }

  private take(move: PlayerMove, random: Random): Refusal | null {
    const before = this.table;
    const transition = step(before, move, { ...contextFor(before, this.ports), random });
    if ('refusal' in transition) return transition.refusal;
    this.commit(transition, staysWithMover(before, transition.table) ? move.by : undefined);
    // Only an ending that is in force is counted, and has its seats kept.
    if (isOver(this.table)) void this.saver.save();
    return null;
  }

  private commit({ table, effects }: Advance, onlyPanelOf?: string): null {
    const { screen, log, clock } = this.ports;
    const before = this.table;
    this.table = table;
    if (this.halted) return null;
    if (table.phase !== before.phase) log.info({ game: table.id, phase: table.phase }, 'A game moved on');
    if (table.phase === 'result' && before.phase !== 'result') this.events.finished();
    if (deadlineOf(table) !== deadlineOf(before)) this.skewMs = skewOf(clock);
    if (!isOver(before) || !this.cancelDeadline) this.setTimer();
    screen.show(this.views, this.report, onlyPanelOf);
    for (const effect of effects) perform(effect, this, this.ports);
    return null;
  }

  private setTimer(): void {
    const { clock } = this.ports;
    const deadline = deadlineOf(this.table);
    this.cancelDeadline?.();
    this.cancelDeadline =
      deadline === null
        ? clock.after(LINGER_MS, () => void this.saver.remove())
        : clock.after(deadline - clock.now(), () => void this.report({ type: 'tick' }));
  }

  private guarded(work: () => Refusal | null): Refusal | null {
    try {
      return work();
    } catch (error) {
      return this.breakDown(error);
    }
  }

  /** An error in our own code must not leave a table hanging. */
  private breakDown(error: unknown): Refusal {
    this.ports.log.error({ err: error, game: this.table.id }, 'A game broke down, and was closed');
    try {
      if (this.table.phase === 'closed') throw error;
      this.commit(close(this.table, { reason: 'fault' }));
      void this.saver.save();
    } catch {
      void this.discard();
    }
    return { kind: 'too-late' };
  }

  private halt(refusal: Refusal): void {
    this.halted = refusal;
    this.cancelDeadline?.();
    this.moves.refuseWaiting(refusal);
  }

  private leaveScreen(): void {
    this.halt({ kind: 'too-late' });
    this.ports.screen.forget(this.table.id);
  }
}
