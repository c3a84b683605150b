import { emit, serve, threadData } from '../../dist/lib/in-thread.js';

let count = threadData();

serve({
  next() {
    emit(`about to say ${count}`);
    return count++;
  },
  fillHeap() {
    for (const kept = []; ;) kept.push(Array(10_000).fill(count));
  },
  neverFinish: () => new Promise(() => setInterval(() => {}, 1000)),
});
