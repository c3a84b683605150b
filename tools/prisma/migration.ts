// Writes, for both databases, the migration from the last migrated schema to prisma/schema.prisma.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { packageFile } from '../../src/lib/package-files.js';
import { sqlBetween } from './diff.js';
import { MIGRATED_SCHEMA, PROVIDERS, sourceSchema } from './schemas.js';

const command: Command = new Command('migration').argument('<name>', 'what changes, such as add_avatars').parse();
const [name = ''] = command.args;
if (!/^[a-z0-9_]+$/.test(name)) command.error('A migration is named with a-z, 0-9 and _, such as add_avatars.');

const before = existsSync(MIGRATED_SCHEMA) ? readFileSync(MIGRATED_SCHEMA, 'utf8') : null;
const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
const scripts = await Promise.all(PROVIDERS.map((provider) => sqlBetween(provider, before, sourceSchema())));
if (scripts.every((sql) => sql === null)) command.error('prisma/schema.prisma has no change to migrate.');

for (const [index, provider] of PROVIDERS.entries()) {
  const folder = packageFile('prisma', 'migrations', provider, `${stamp}_${name}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'migration.sql'), scripts[index] ?? '-- This database needs no change.\n');
  console.log(`Wrote ${join(folder, 'migration.sql')}`);
}
writeFileSync(MIGRATED_SCHEMA, sourceSchema());
