import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the ports that systems hand out, so that no other test is given it before it is used. */
const PORTS = { least: 10_000, most: 32_000 };

export async function freePort(): Promise<number> {
  const port = randomInt(PORTS.least, PORTS.most);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}
