import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/lib/package-files.js';
import type { Provider } from '../../src/store/location.js';

export const PROVIDERS: readonly Provider[] = ['sqlite', 'postgresql'];

/** The source schema as the last migration left it. */
export const MIGRATED_SCHEMA = packageFile('prisma', 'migrations', 'migrated.prisma');

export function sourceSchema(): string {
  return readFileSync(packageFile('prisma', 'schema.prisma'), 'utf8');
}

export function schemaFor(provider: Provider, source: string): string {
  const output = JSON.stringify(packageFile('src', 'store', 'generated', provider));
  return source
    .replace(/provider\s*=\s*"sqlite"/, `provider = "${provider}"`)
    .replace(/output\s*=\s*".*"/, () => `output = ${output}`);
}
