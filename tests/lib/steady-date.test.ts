import { REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepDateNowSteady } from '../../src/lib/steady-date.js';
import { listening } from '../ops/support.js';

/** Sets the system's clock back ten minutes between two requests, and gives the wait that discord.js then plans. */
async function waitAfterStepBack(prepare = () => {}) {
  const { port } = await listening((_, response) => response.end());
  const rest = new REST({ api: `http://127.0.0.1:${port}`, globalRequestsPerSecond: 1, rejectOnRateLimit: () => true });
  const send = () => rest.get('/gateway', { auth: false });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  prepare();
  await send();
  vi.setSystemTime(new Date().getTime() - 600_000);
  return send().then(
    () => 0,
    (error) => error.timeToReset,
  );
}

test("discord.js still follows the system's clock (once this fails, see whether steady-date.ts can go)", async () => {
  expect(await waitAfterStepBack()).toBeGreaterThan(600_000);
});

test('with a steady Date.now, a clock that steps back holds up no request', async () => {
  expect(await waitAfterStepBack(keepDateNowSteady)).toBeLessThan(2000);
});
