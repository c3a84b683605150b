import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { isStoreError } from '../errors.js';
import { sqliteError } from './errors.js';

/**
 * Locks a file until the returned function is called or the process ends. Node has no file locks, so the file is an
 * empty SQLite database with a transaction left open.
 */
export function lockFile(path: string): () => void {
  mkdirSync(dirname(path), { recursive: true });
  const lock = new Database(path);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw sqliteError(error, path);
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
    rmSync(path, { force: true });
  };
}

export function isFileLocked(path: string): boolean {
  if (!existsSync(path)) return false;
  const probe = new Database(path);
  try {
    probe.exec('SELECT * FROM sqlite_master');
    return false;
  } catch (error) {
    if (isStoreError(sqliteError(error, path), 'locked')) return true;
    throw error;
  } finally {
    probe.close();
  }
}
