import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../src/discord/gateway/client.js';
import { Api } from '../../src/discord/delivery/api.js';
import { PRIORITY } from '../../src/discord/delivery/rate-limiter.js';
import { MINUTE } from '../../src/lib/time.js';
import { listening } from '../ops/support.js';

/** The bot's own client, and a Discord that answers every request with these headers. */
async function apiAnswering(headers: Record<string, string>, requestsPerSecond = 50) {
  const { port } = await listening((_, response) => response.writeHead(200, headers).end());
  const connection = { apiUrl: `http://127.0.0.1:${port}/api`, shards: null, requestsPerSecond };
  const api = new Api(createClient(connection), connection);
  api.client.rest.setToken('none');
  onTestFinished(() => (api.close(), api.client.destroy()));
  return api;
}

const usedUpFor = (seconds: number) => ({ 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': String(seconds) });

function setClockBack() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 20 * MINUTE, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

describe("after the system's clock is set back twenty minutes", { timeout: 15_000 }, () => {
  test.each([
    ["a channel's limit", (api: Api) => api.edit('1', '2', {}), usedUpFor(0.2), 50],
    ["a panel's limit", (api: Api) => api.deleteOriginal('token'), usedUpFor(0.2), 50],
    ['the global limit', (api: Api) => api.edit('1', '2', {}), {}, 1],
  ])('%s costs a message one try', async (_, send, headers, requestsPerSecond) => {
    const api = await apiAnswering(headers, requestsPerSecond);
    await send(api);
    setClockBack();
    await expect(send(api)).rejects.toThrow('clock was set back');
    await send(api);
    // This one waits for the limit again, and for no longer.
    await send(api);
  });

  test('requests go on getting their turns', async () => {
    const { limiter } = await apiAnswering({}, 10);
    await limiter.turn('1', PRIORITY.prompt);
    setClockBack();
    await limiter.turn('1', PRIORITY.prompt);
  });

  test('a limit that Discord asks for is waited out', async () => {
    setClockBack();
    const api = await apiAnswering(usedUpFor(2.5));
    const startedAt = performance.now();
    await api.edit('1', '2', {});
    await api.edit('1', '2', {});
    expect(performance.now() - startedAt).toBeGreaterThan(2500);
  });
});
