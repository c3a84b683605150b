// Takes a record and some workers. Starts them, the drawing and the coach all at once, and waits until each answers.
import { Background } from '../../dist/lib/background.js';
import { packageFile } from '../../dist/lib/package-files.js';
import { Thread } from '../../dist/lib/thread.js';

const [record, ...files] = process.argv.slice(2);
const options = { name: 'starting', resourceLimits: {}, deadlineMs: Infinity, data: () => ({ packsDir: 'none' }) };
const background = new Background();
const workerIn = (folder) => background.module(packageFile('dist', folder, 'worker.js'));
await Promise.all([
  ...files.map((file) => new Thread({ ...options, file }).call((remote) => remote.ping())),
  workerIn('picture')({ kind: 'card' }, 'card', 'seer', 'en'),
  workerIn('computer/coach')({ kind: 'coach' }, 'read', JSON.parse(record), []),
]);
