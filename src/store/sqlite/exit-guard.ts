import { storeError } from '../errors.js';

const BUSY = 0;
const CLOSED = 1;
/** Far longer than a healthy transaction takes. */
const PATIENCE_MS = 300;

/** The main thread's side of each store's guard. */
const guards = new Set<ExitGuard>();

/** Lets no more work begin, and waits briefly for what has. If it goes on, the process can end only by a signal. */
export function isSqliteStuck(): boolean {
  return [...guards].some(
    (guard) => !guard.close() && Atomics.wait(guard.memory, BUSY, 1, PATIENCE_MS) === 'timed-out',
  );
}

/**
 * A thread cannot be ended inside a call of libsql's: Node waits for the call, however long, and libsql then aborts the
 * process. So the store's thread says, in shared memory, when it may be in one.
 */
export class ExitGuard {
  constructor(readonly memory: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {}

  static forNewThread(): ExitGuard {
    const guard = new ExitGuard();
    guards.add(guard);
    return guard;
  }

  /** In the store's thread, around all use of libsql. */
  async during<T>(work: () => Promise<T> | T): Promise<T> {
    Atomics.store(this.memory, BUSY, 1);
    try {
      if (Atomics.load(this.memory, CLOSED) === 1) throw storeError('closed');
      return await work();
    } finally {
      Atomics.store(this.memory, BUSY, 0);
      Atomics.notify(this.memory, BUSY);
    }
  }

  /** Lets no more work begin, and returns whether the thread can be ended now. */
  close(): boolean {
    Atomics.store(this.memory, CLOSED, 1);
    return Atomics.load(this.memory, BUSY) === 0;
  }

  /** For a thread that has ended, which may have left itself marked as busy. */
  dispose(): void {
    guards.delete(this);
  }
}
