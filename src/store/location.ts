import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../lib/failure.js';
import { postgresLocation } from './postgres/url.js';

export const DEFAULT_DATABASE_URL = 'file:./data/locutor.db';

/** `name` is safe to print: it holds no password. */
export type Location =
  | { readonly provider: 'sqlite'; readonly name: string; readonly path: string }
  | { readonly provider: 'postgresql'; readonly name: string; readonly url: string; readonly schema: string };
export type Provider = Location['provider'];

const FORMS = `Use ${DEFAULT_DATABASE_URL} for SQLite, or postgresql://USER:PASSWORD@HOST:5432/NAME for PostgreSQL.`;

export function locate(url: string): Location {
  if (/^file:/i.test(url)) return sqliteLocation(url);
  if (/^postgres(ql)?:\/\//i.test(url)) return postgresLocation(url);
  throw new Failure(`The database URL starts with neither file: nor postgresql://. ${FORMS}`);
}

function sqliteLocation(url: string): Location {
  const written = url.slice('file:'.length).replace(/\?.*/, '');
  if (written === '' || written === ':memory:') throw new Failure(`The database URL names no file. ${FORMS}`);
  try {
    const path = written.startsWith('//') ? fileURLToPath(url) : resolve(written);
    return { provider: 'sqlite', name: path, path };
  } catch {
    throw new Failure(`The database URL is not a path on this machine. ${FORMS}`);
  }
}

/** For a command that reads a database: opening a mistyped path would create an empty one. */
export function mustExist(location: Location): Location {
  if (location.provider === 'sqlite' && !existsSync(location.path)) {
    throw new Failure(`There is no database at ${location.path}. Check DATABASE_URL, or name one with --from.`);
  }
  return location;
}
