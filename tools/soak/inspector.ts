// Reaches into the bot through Node's inspector, so that the bot needs no code for the soak.
import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import type { SystemState } from './preload.js';

export const INSPECTED = '--inspect=127.0.0.1:0';

export interface Memory {
  /** The main thread's, after a full garbage collection. */
  readonly heapMb: number;
  readonly rssMb: number;
}

interface Reply {
  readonly id?: number;
  readonly result?: { readonly result?: { readonly value?: unknown } };
}

export const inspectorUrlIn = (line: string): string | undefined => /^Debugger listening on (\S+)/.exec(line)?.[1];

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

export async function memoryOf(inspectorUrl: string): Promise<Memory> {
  await ask(inspectorUrl, 'HeapProfiler.collectGarbage');
  const usage = (await evaluate(inspectorUrl, 'process.memoryUsage()')) as NodeJS.MemoryUsage;
  return { heapMb: megabytes(usage.heapUsed), rssMb: megabytes(usage.rss) };
}

export async function changeSystem(inspectorUrl: string, change: Partial<SystemState>): Promise<void> {
  await evaluate(inspectorUrl, `Object.assign(soakSystem, ${JSON.stringify(change)})`);
}

async function evaluate(inspectorUrl: string, expression: string): Promise<unknown> {
  const reply = await ask(inspectorUrl, 'Runtime.evaluate', { expression, returnByValue: true });
  const value = reply.result?.result?.value;
  if (value === undefined) throw new Error(`The inspector gave no value for ${expression}: ${JSON.stringify(reply)}`);
  return value;
}

async function ask(inspectorUrl: string, method: string, params: object = {}): Promise<Reply> {
  const socket = new WebSocket(inspectorUrl);
  await once(socket, 'open');
  try {
    socket.send(JSON.stringify({ id: 1, method, params }));
    for await (const [data] of on(socket, 'message', { close: ['close'] })) {
      const reply = JSON.parse(String(data)) as Reply;
      if (reply.id === 1) return reply;
    }
    throw new Error('The bot exited while it was being inspected.');
  } finally {
    socket.close();
  }
}
