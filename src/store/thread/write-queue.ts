import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { SavedGame } from '../../runner/ports/store.js';
import {
  statementsOf,
  type DatabaseConnection,
  type Driver,
  type Statements,
  type PrismaModels,
} from '../connection.js';
import { checkDeadline, DEADLINE_MS, waitingOutLocks } from '../deadline.js';
import { saveGames } from '../queries/running.js';

/** Saves that share a commit, and the deadline of the first of them. */
interface Batch {
  readonly games: SavedGame[];
  readonly deadline: number;
  readonly committed: Promise<void>;
}

const MAX_SAVES_PER_COMMIT = 32;

/** Writes land in the order they were asked for, or fail by their deadline. Saves that wait together share a commit. */
export class WriteQueue {
  readonly #queue = new PQueue({ concurrency: 1 });
  /** The last in the queue, while it has not begun. */
  #openBatch: Batch | undefined;

  constructor(private readonly connection: DatabaseConnection) {}

  transaction<T>(work: (prisma: PrismaModels) => Promise<T>, deadline: number): Promise<T> {
    return this.#add(deadline, () =>
      this.connection.transaction((prisma) => this.#guarded(statementsOf(prisma), deadline, () => work(prisma))),
    );
  }

  withDriver<T>(work: (driver: Driver) => Promise<T>, deadline: number): Promise<T> {
    return this.#add(deadline, () =>
      this.connection.withDriver('write', (driver) => this.#guarded(driver, deadline, () => work(driver))),
    );
  }

  save(game: SavedGame, deadline: number): Promise<void> {
    const open = this.#openBatch;
    // A save gives up at most half of its time by joining.
    const joins = open && open.games.length < MAX_SAVES_PER_COMMIT && deadline - open.deadline < DEADLINE_MS / 2;
    const batch = joins ? open : (this.#openBatch = this.#newBatch(deadline));
    batch.games.push(game);
    return batch.committed;
  }

  idle(): Promise<void> {
    return this.#queue.onIdle();
  }

  #newBatch(deadline: number): Batch {
    const games: SavedGame[] = [];
    const close = (): void => {
      if (this.#openBatch?.games === games) this.#openBatch = undefined;
    };
    const committed = this.withDriver((driver) => {
      close();
      return saveGames(driver, games);
    }, deadline).finally(close);
    return { games, deadline, committed };
  }

  #add<T>(deadline: number, write: () => Promise<T>): Promise<T> {
    this.#openBatch = undefined;
    return this.#queue.add(async () => {
      // Lets in the calls that have reached the thread meanwhile.
      await nextTurn();
      checkDeadline(deadline);
      return waitingOutLocks(write, deadline);
    });
  }

  async #guarded<T>(statements: Statements, deadline: number, work: () => Promise<T>): Promise<T> {
    await this.connection.lock.check(statements);
    const result = await work();
    checkDeadline(deadline);
    return result;
  }
}
