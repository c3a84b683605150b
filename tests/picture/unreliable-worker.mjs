// Stands in for the drawing code. The first name in a request says how it goes wrong.
import { threadId } from 'node:worker_threads';

let cardsAsked = 0;
const drawing = () => ({ png: new Uint8Array(1), alt: `thread ${threadId}` });

export function reveal({ players: [{ name: mishap }] }) {
  if (mishap === 'exit') process.exit(1);
  if (mishap === 'crash') return new Promise(() => setImmediate(() => JSON.parse('{')));
  if (mishap === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return drawing();
}

export function card() {
  if (cardsAsked++ === 0) throw new Error('Out of ink');
  return drawing();
}
