// Generates Prisma's clients for SQLite and PostgreSQL into src/store/generated.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageFile } from '../../src/lib/package-files.js';
import { PROVIDERS, schemaFor, sourceSchema } from './schemas.js';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
const folder = packageFile('src', 'store', 'generated');
// Generating never runs the schema engine, but Prisma tries to download it unless this names an existing file.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };

mkdirSync(folder, { recursive: true });
for (const provider of PROVIDERS) {
  const schema = join(folder, `${provider}.prisma`);
  writeFileSync(schema, schemaFor(provider, sourceSchema()));
  execFileSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', schema], { env, stdio: 'inherit' });
}
