import { StoreError, type StoreErrorKind } from '../../runner/ports/store.js';
import { Failure } from '../../lib/failure.js';
import { codeOf, storeError } from '../errors.js';

/** PostgreSQL's SQLSTATE codes, then Node's and the Prisma adapter's names for errors of the network. */
const CODES: readonly (readonly [RegExp, StoreErrorKind])[] = [
  [/^(55P03|40001|40P01)$/, 'locked'],
  [/^53100$/, 'full'],
  [/^25006$/, 'read-only'],
  [/^57014$/, 'slow'],
  [/^(28...|42501)$/, 'denied'],
  [/^3[DF]000$/, 'missing'],
  [/^XX00[12]$/, 'damaged'],
  [/^42P07$/, 'foreign'],
  [/^(08...|57P0.|25P03|53300)$/, 'unreachable'],
  [/CERT|^UNABLE_TO_|^TlsConnectionError$/, 'untrusted'],
  [/^(E[A-Z_]+|DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/, 'unreachable'],
];

/** PostgreSQL gives this the code of a wrong user, and poolers that of a broken protocol. */
const NEEDS_TLS = /no encryption|SSL off|(SSL|TLS).* required|connection is insecure/;
/** The driver gives these no code. */
const NO_TLS = /does not support SSL/;
const NO_PASSWORD = /password must be/;
const CUT_OFF = /Connection terminated|not queryable|timeout exceeded/;

export function postgresError(error: unknown): Error {
  if (error instanceof StoreError || error instanceof Failure) return error;
  const [code, message] = [codeOf(error), String(error)];
  if (/^(28000|08P01)$/.test(code) && NEEDS_TLS.test(message)) return storeError('needs-tls', code);
  if (NO_TLS.test(message)) return storeError('no-tls');
  const kind = CODES.find(([pattern]) => pattern.test(code))?.[1];
  if (kind) return storeError(kind, code);
  if (NO_PASSWORD.test(message)) return storeError('denied', 'no password');
  return CUT_OFF.test(message) ? storeError('unreachable', 'no connection') : storeError('unexpected', code);
}
