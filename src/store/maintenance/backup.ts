import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Failure } from '../../lib/failure.js';
import { waitingOutLocks } from '../deadline.js';
import { codeOf, explainingErrors, isStoreError } from '../errors.js';
import { locate, mustExist } from '../location.js';
import { connectSqlite, type SqliteConnection } from '../sqlite/connection.js';

const taken = (path: string): Failure => new Failure(`${path} already exists. Name a new file for the backup.`);

/** Writes SQLite's state at one moment to a new file, and returns its path. The database is only read. */
export async function backUpDatabase(url: string, file: string): Promise<string> {
  const location = mustExist(locate(url));
  if (location.provider !== 'sqlite') {
    throw new Failure(`${location.name} is PostgreSQL. Back it up with pg_dump, as docs/database.md describes.`);
  }
  const path = resolve(file);
  if (existsSync(path)) throw taken(path);

  await explainingErrors(location, async () => {
    const connection = await connectSqlite(location.path, { readOnly: true });
    try {
      await writeSnapshot(connection, path);
    } finally {
      await connection.close();
    }
  });
  return path;
}

/** The file gets its name only once it is whole and on the disk. */
async function writeSnapshot(connection: SqliteConnection, path: string): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  const unwritable = (cause: string): Failure =>
    new Failure(
      `Cannot write ${path} (${cause}). Name a file in a folder that has room and that this user may write to.`,
    );
  const handle = await mkdir(dirname(path), { recursive: true })
    .then(() => open(partial, 'w', 0o600))
    .catch((error: unknown) => Promise.reject(unwritable(codeOf(error))));
  try {
    await waitingOutLocks(() => connection.snapshotTo(partial));
    await handle.sync();
    await handle.close();
    // A rename replaces whatever has taken the name since it was checked, so the name is claimed first.
    await writeFile(path, '', { flag: 'wx' }).catch((error: unknown) => {
      throw codeOf(error) === 'EEXIST' ? taken(path) : unwritable(codeOf(error));
    });
    await rename(partial, path);
    await syncFolder(dirname(path));
  } catch (error) {
    await handle.close();
    await rm(partial, { force: true });
    throw isStoreError(error, 'full') ? unwritable('the disk is full') : error;
  }
}

/** Makes a rename outlast a power cut, where the system can: Windows cannot sync a folder. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
