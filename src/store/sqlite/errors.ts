import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { Failure } from '../../lib/failure.js';
import { StoreError, type StoreErrorKind } from '../../runner/ports/store.js';
import { codeOf, storeError } from '../errors.js';

const PRIMARY_CODES: Partial<Record<number, StoreErrorKind>> = {
  3: 'read-only',
  5: 'locked',
  6: 'locked',
  8: 'read-only',
  10: 'unreachable',
  11: 'damaged',
  13: 'full',
  14: 'unreachable',
  15: 'locked',
  26: 'damaged',
};
/** SQLITE_IOERR_WRITE and SQLITE_IOERR_SHMSIZE: what a quota gives, where a full disk gives SQLITE_FULL. */
const CANNOT_GROW = ['778', '4874'];
const FILE_CODES: Partial<Record<string, StoreErrorKind>> = {
  EACCES: 'read-only',
  EPERM: 'read-only',
  EROFS: 'read-only',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EEXIST: 'unreachable',
  EISDIR: 'unreachable',
  ENOENT: 'unreachable',
  ENOTDIR: 'unreachable',
};

export function sqliteError(error: unknown, path: string): Error {
  if (error instanceof StoreError || error instanceof Failure) return error;
  const code = codeOf(error);
  if (!/^\d+$/.test(code)) return storeError(FILE_CODES[code] ?? 'unexpected', code);
  const kind = CANNOT_GROW.includes(code) ? 'full' : (PRIMARY_CODES[Number(code) & 0xff] ?? 'unexpected');
  // A disk that turns read-only under an open file gives the same I/O errors as a quota.
  const refused = (kind === 'full' || kind === 'unreachable') && ![path, `${path}-wal`, dirname(path)].every(mayWrite);
  return storeError(refused ? 'read-only' : kind, `SQLite code ${code}`);
}

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch (error) {
    return FILE_CODES[codeOf(error)] !== 'read-only';
  }
}
