import type { Background } from '../../lib/background.js';
import { packageFile } from '../../lib/package-files.js';
import type { Coach } from '../../runner/ports/coach.js';
import type * as worker from './worker.js';

export function createCoach(background: Background): Coach {
  const run = background.module<typeof worker>(packageFile('dist', 'computer', 'coach', 'worker.js'));
  return {
    read: (record, advised) => run({ kind: 'coach' }, 'read', record, advised),
    close: () => background.close(),
  };
}
