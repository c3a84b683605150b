import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/lib/package-files.js';
import type { Provider } from '../../src/store/location.js';

export const PROVIDERS: readonly Provider[] = ['sqlite', 'postgresql'];

/** The source schema as the last migration left it. */
export const MIGRATED_SCHEMA = packageFile('prisma', 'migrations', 'migrated.prisma');

export function sourceSchema(): string {
  return readFileSync(packageFile('prisma', 'schema.prisma'), 'utf8');
}

/** For a file in src/store/generated. The client holds its schema's text, so no path in it is absolute. */
export function schemaFor(provider: Provider, source: string): string {
  return source
    .replace(/provider\s*=\s*"sqlite"/, `provider = "${provider}"`)
    .replace(/output\s*=\s*".*"/, `output = "./${provider}"`);
}
