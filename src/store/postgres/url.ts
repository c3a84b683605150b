import { parse, type ConnectionOptions } from 'pg-connection-string';
import { Failure } from '../../lib/failure.js';
import type { Location } from '../location.js';

const MALFORMED =
  'The database URL is malformed. In a password, write % as %25, # as %23, / as %2F and ? as %3F. ' +
  'The form is postgresql://USER:PASSWORD@HOST:5432/NAME.';

/** The parameters whose values can hold an @. */
const FREE_TEXT = /^(user|password|host|options|application_name|ssl\w+)$/;

/** Reads a URL as psql does. No message quotes it, since any part of a malformed one may be the password. */
export function postgresLocation(written: string): Location {
  // psql lets the host be left out for a Unix socket, and a ?host= takes this one's place.
  const withHost = written.replace(/^([^/]*\/\/[^/?#]*@)(?=(:\d+)?\/)/, '$1localhost');
  const parsed = URL.canParse(withHost) ? new URL(withHost) : null;
  if (!parsed || endsPasswordEarly(parsed)) throw new Failure(MALFORMED);

  const { searchParams } = parsed;
  // Unless told, the driver takes these two to mean verify-full.
  const asPsql = /^(prefer|require)$/.test(searchParams.get('sslmode') ?? '') && !searchParams.has('uselibpqcompat');
  const url = asPsql ? `${withHost}&uselibpqcompat=true` : withHost;
  const { host } = driverOptions(url);
  const name = `postgresql://${parsed.host}${parsed.pathname}${searchParams.has('host') ? `?host=${host}` : ''}`;
  return { provider: 'postgresql', name, url, schema: searchParams.get('schema') ?? 'public' };
}

/** A bare / ? or # in a password ends the host early, and leaves the real host's @ further on. */
function endsPasswordEarly({ pathname, hash, searchParams }: URL): boolean {
  const stray = ([key, value]: [string, string]): boolean => `${key}${value}`.includes('@') && !FREE_TEXT.test(key);
  return pathname.includes('@') || hash !== '' || [...searchParams].some(stray);
}

function driverOptions(url: string): ConnectionOptions {
  try {
    return parse(url);
  } catch (error) {
    const { path, code } = error as NodeJS.ErrnoException;
    if (path === undefined) throw new Failure(MALFORMED);
    throw new Failure(`Cannot read ${path} (${code}), which the database URL names as a certificate or key.`);
  }
}
