import { createRequire } from 'node:module';
import { serve } from './in-thread.js';

/** Not `import`, for the reason in thread-entry.ts. */
const load = createRequire(import.meta.url) as (file: string) => Record<string, (...args: unknown[]) => unknown>;

const worker = {
  run: (file: string, name: string, args: unknown[]): unknown => load(file)[name]?.(...args),
};
export type BackgroundWorker = typeof worker;

serve(worker);
