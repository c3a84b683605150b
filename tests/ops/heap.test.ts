import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { node } from './support.js';

const SCRIPT = `
  import { once } from 'node:events';
  import { getHeapSpaceStatistics } from 'node:v8';
  import { Worker } from 'node:worker_threads';
  import { keepHeapSmall } from '${pathToFileURL(packageFile('dist', 'ops', 'heap.js')).href}';

  keepHeapSmall();
  await once(new Worker('', { eval: true, execArgv: [] }), 'exit');
  const kept = [];
  for (let count = 0; count < 3e6; count++) kept[count % 1e5] = { count };
  console.log(getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_size / 2 ** 20);`;

test('the young generation stays small after a thread has started', async () => {
  const { stdout, stderr } = await node(['--input-type=module', '--eval', SCRIPT]).ended;
  expect(stderr).toBe('');
  expect(parseFloat(stdout)).toBeLessThanOrEqual(16);
});
