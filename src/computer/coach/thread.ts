import type { Coach } from '../../runner/ports/coach.js';
import { packageFile } from '../../lib/package-files.js';
import { Thread, type ThreadLog } from '../../lib/thread.js';
import type { CoachWorker } from './worker.js';

const DEADLINE_MS = 20_000;
const IDLE_MS = 60_000;

/** Not the computer players' thread: anyone can ask the coach, and a running game must not queue behind that. */
export function createCoach(log?: ThreadLog): Coach {
  const thread = new Thread<CoachWorker>({
    name: "coach's",
    file: packageFile('dist', 'computer', 'coach', 'worker.js'),
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 64 },
    deadlineMs: DEADLINE_MS,
    idleMs: IDLE_MS,
    log,
  });
  return {
    read: (record, advised) => thread.call((worker) => worker.read(record, advised)),
    close: () => thread.close(),
  };
}
