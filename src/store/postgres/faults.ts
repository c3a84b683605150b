import { Failure } from '../../lib/failure.js';
import { StoreError, type StoreFault } from '../../host/store.js';
import { codeOf, storeError } from '../faults.js';

/** PostgreSQL's SQLSTATE codes, then Node's and the Prisma adapter's names for faults of the network. */
const CODES: readonly (readonly [RegExp, StoreFault])[] = [
  [/^(55P03|40001|40P01)$/, 'locked'],
  [/^53100$/, 'full'],
  [/^25006$/, 'read-only'],
  [/^57014$/, 'slow'],
  [/^(28...|42501)$/, 'denied'],
  [/^3[DF]000$/, 'missing'],
  [/^XX00[12]$/, 'damaged'],
  [/^(08...|57P0.|25P03|53300)$/, 'unreachable'],
  [/^(E[A-Z_]+|DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/, 'unreachable'],
];

/** The driver gives these no code. */
const NO_PASSWORD = /password must be/;
const CUT_OFF = /Connection terminated|not queryable|timeout exceeded/;

export function postgresError(error: unknown): Error {
  if (error instanceof StoreError || error instanceof Failure) return error;
  const code = codeOf(error);
  const fault = CODES.find(([pattern]) => pattern.test(code))?.[1];
  if (fault) return storeError(fault, code);
  if (NO_PASSWORD.test(String(error))) return storeError('denied', 'no password');
  return CUT_OFF.test(String(error)) ? storeError('unreachable', 'no connection') : storeError('unexpected', code);
}
