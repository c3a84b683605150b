import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { generate } from 'selfsigned';
import { describe, expect, it } from 'vitest';
import { locate } from '../../src/store/location.js';
import { emptyDatabase, NO_POSTGRES, open, scratchFolder } from './scene.js';

const SSL_REQUEST = 80_877_103;
/** What PostgreSQL 15 answers when pg_hba.conf has only hostssl lines. */
const REFUSAL =
  'SFATAL\0C28000\0Mno pg_hba.conf entry for host "127.0.0.1", user "me", database "db", no encryption\0\0';

function passOn(client: Duplex, { hostname, port }: URL) {
  const database = connect(Number(port), hostname);
  for (const end of [client, database]) end.on('error', () => undefined);
  client.pipe(database).pipe(client);
}

/** The tests' PostgreSQL behind a front that demands TLS, with a certificate of its own making. */
async function demandingTls(url: string) {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }] }] as const;
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'Our database' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions,
  });
  const rootCertificate = join(scratchFolder(), 'root.crt');
  writeFileSync(rootCertificate, cert);
  const server = createServer((client: Socket) =>
    client
      .on('error', () => undefined)
      .once('data', (greeting: Buffer) => {
        if (greeting.readInt32BE(4) !== SSL_REQUEST) {
          return client.end(Buffer.concat([Buffer.of(69, 0, 0, 0, REFUSAL.length + 4), Buffer.from(REFUSAL)]));
        }
        client.write('S');
        return passOn(new TLSSocket(client, { isServer: true, key, cert }), new URL(url));
      }),
  );
  await once(server.listen(0, 'localhost').unref(), 'listening');
  const front = Object.assign(new URL(url), { host: `localhost:${(server.address() as AddressInfo).port}` });
  return { url: front.href, rootCertificate };
}

const connects = (url: string) => open(url).then((store) => store.close());

it('tells how to write a % in a password, and names a certificate that is missing', () => {
  expect(() => locate('postgresql://me:ab%e9x@127.0.0.1/db')).toThrow('write % as %25');
  expect(() => locate('postgresql://me@127.0.0.1/db?sslrootcert=absent.crt')).toThrow('Cannot read absent.crt');
});

describe.skipIf(NO_POSTGRES)('on PostgreSQL (needs TEST_POSTGRES_URL)', () => {
  it('meets a demand for TLS as psql does, or names what is missing', async () => {
    const plain = await emptyDatabase('postgresql');
    const { url, rootCertificate } = await demandingTls(plain);
    await connects(`${url}?sslmode=require`);
    await connects(`${url}?sslmode=verify-full&sslrootcert=${encodeURIComponent(rootCertificate)}`);
    await expect(open(url)).rejects.toThrow(/no unencrypted connection.* Add \?sslmode=require/);
    await expect(open(`${url}?sslmode=verify-full`)).rejects.toThrow(/certificate is not trusted.* sslrootcert=/);
    await expect(open(`${plain}?sslmode=require`)).rejects.toThrow(/offers no TLS.* take sslmode out/);
  });

  it.skipIf(process.platform === 'win32')('connects through a Unix socket', async () => {
    const url = new URL(await emptyDatabase('postgresql'));
    const folder = scratchFolder();
    const server = createServer((client) => passOn(client, url));
    await once(server.listen(join(folder, '.s.PGSQL.5432')).unref(), 'listening');
    await expect(
      connects(`postgresql://${url.username}:${url.password}@${url.pathname}?host=${folder}`),
    ).resolves.toBeUndefined();
  });
});
