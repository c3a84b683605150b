import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Collect garbage before asking for more memory.
  '--optimize-for-size',
  // Each thread that compiles keeps the most memory that it ever needed.
  '--no-concurrent-recompilation',
  // Optimising Prisma's query compiler takes 10 MiB, and it runs once for each kind of query.
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
];

/** Called before the libraries load. These are not options of `npm start`, since many hosts can pass Node none. */
export function preferSmallHeap(): void {
  setFlagsFromString(FLAGS.join(' '));
}
