import { Failure } from '../lib/failure.js';
import { StoreError, type StoreErrorKind } from '../runner/ports/store.js';
import type { Location, Provider } from './location.js';

const CAUSES: Record<StoreErrorKind, string> = {
  locked: 'The database is locked by another program',
  full: 'The database is full: its disk has no room, or a quota is used up',
  'read-only': 'The database is read-only',
  unreachable: 'The database is unreachable',
  slow: 'The database is too slow: it did not answer in time',
  denied: 'The database denied access',
  'needs-tls': 'The database accepts no unencrypted connection from this machine',
  'no-tls': 'The database offers no TLS, which the URL asks for',
  untrusted: "The database's TLS certificate is not trusted",
  missing: 'The database does not exist',
  foreign: "The database is not Locutor's",
  damaged: 'The database is damaged, or is not a database',
  'claim-lost': "Another process has taken over this process's shards",
  closed: 'The store is closed',
  unexpected: 'The database failed unexpectedly',
};

const COMMON_FIXES = {
  locked: 'Close the program that holds a transaction open, and try again.',
  full: 'Free some space, and try again.',
  damaged: 'Check the path, or restore a backup as docs/database.md describes.',
};

const FIXES: Record<Provider, Partial<Record<StoreErrorKind, string>>> = {
  sqlite: {
    ...COMMON_FIXES,
    'read-only': 'Let this user write to the file and to its folder, or set DATABASE_URL to another place.',
    unreachable: 'Check that the URL names a file, in a folder that this user may write to.',
  },
  postgresql: {
    ...COMMON_FIXES,
    'read-only': 'Connect to the primary server, with default_transaction_read_only off.',
    unreachable: 'Check that PostgreSQL is running, and the host, port and sslmode in the URL.',
    slow: 'Check the load on PostgreSQL, and the host and port in the URL.',
    denied: 'Check the user and password in the URL, and that this user owns the database.',
    'needs-tls': 'Add ?sslmode=require to the URL. If that is refused too, let this machine in through pg_hba.conf.',
    'no-tls': 'Turn on ssl in PostgreSQL, or take sslmode out of the URL.',
    untrusted:
      "Add sslrootcert=FILE to the URL, with its authority's certificate, and use the host name that it is made out to. " +
      'Or use sslmode=require alone, which encrypts without checking.',
    missing: 'Create it with createdb, or correct the database or schema that the URL names.',
  },
};

/** `code` is the driver's code alone: drivers' messages may quote a query's values. */
export function storeError(kind: StoreErrorKind, code?: string): StoreError {
  return new StoreError(kind, code ? `${CAUSES[kind]} (${code}).` : `${CAUSES[kind]}.`);
}

export function isStoreError(error: unknown, kind: StoreErrorKind): boolean {
  return error instanceof StoreError && error.kind === kind;
}

/** The driver's own code, from under however many layers Prisma has put around it. */
export function codeOf(error: unknown): string {
  const reported = field(field(field(error, 'meta'), 'driverAdapterError') ?? error, 'cause');
  const codes = [
    field(reported, 'originalCode'),
    field(reported, 'kind'),
    field(error, 'rawCode'),
    field(error, 'code'),
    field(error, 'name'),
  ];
  return String(codes.filter((code) => typeof code === 'number' || typeof code === 'string').find(Boolean) ?? 'none');
}

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

/** For start-up and the command line: a database's error becomes its cause and its fix. */
export async function explainingErrors<T>(location: Location, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    const fix = FIXES[location.provider][error.kind] ?? "Check that the URL names a database of Locutor's own.";
    throw new Failure(`Cannot use ${location.name}. ${error.message} ${fix}`);
  }
}
