import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A network between a store and the tests' PostgreSQL, which can be cut or go silent. */
export async function relayTo(url: string) {
  const target = new URL(url);
  const sockets: Socket[] = [];
  const held: (() => void)[] = [];
  let state: 'open' | 'cut' | 'silent' = 'open';
  let lastWords: string | undefined;

  function forward(from: Socket, to: Socket) {
    let stalled = false;
    const pass = (send: () => void) => {
      stalled ||= state === 'silent';
      return stalled ? held.push(send) : send();
    };
    sockets.push(from.setNoDelay());
    from.on('data', (bytes) => {
      if (lastWords && bytes.includes(lastWords)) state = 'silent';
      pass(() => to.write(bytes));
    });
    from.on('close', () => pass(() => to.end()));
    from.on('error', () => undefined);
  }

  const server = createServer((client) => {
    if (state === 'cut') return void client.destroy();
    const database = connect(Number(target.port || 5432), target.hostname);
    forward(client, database);
    forward(database, client);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const relayed = new URL(url);
  relayed.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url: relayed.href,
    cut() {
      state = 'cut';
      for (const socket of sockets) socket.destroy();
    },
    silenceFrom: (words: string) => void (lastWords = words),
    restore() {
      state = 'open';
      lastWords = undefined;
    },
    /** What was sent into the silence arrives after all. */
    deliverLate: () => held.splice(0).forEach((send) => send()),
  };
}
