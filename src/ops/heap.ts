// V8's options are set here and not in `npm start`, since many hosts can pass Node none.
import { setFlagsFromString } from 'node:v8';

const SMALL = [
  // Collect garbage before asking for more memory.
  '--optimize-for-size',
  // Each thread that compiles keeps the most memory that it ever needed.
  '--no-concurrent-recompilation',
  // Optimising Prisma's query compiler takes 10 MiB, and it runs once for each kind of query.
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
];
const QUICK = ['--no-optimize-for-size', '--heap-growing-percent=50'];
const FEW_TABLES = 10;
const LOOK_MS = 2000;

/** Called before the libraries load. */
export function preferSmallHeap(): void {
  setFlagsFromString(SMALL.join(' '));
}

/** With many tables, collecting garbage so early delays the voice's packets. It does not switch back. */
export function preferSpeedOnceBusy(tables: () => number): void {
  const timer = setInterval(() => {
    if (tables() <= FEW_TABLES) return;
    clearInterval(timer);
    setFlagsFromString(QUICK.join(' '));
  }, LOOK_MS).unref();
}
