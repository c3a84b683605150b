// Generates Prisma's clients into src/store/generated. Each one's code goes into a client.js, which is committed, so
// that installing Locutor needs none of the 230 MB of Prisma's command line. The rest is types, which git ignores.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packageFile } from '../../src/lib/package-files.js';
import { PROVIDERS, schemaFor, sourceSchema } from './schemas.js';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
const folder = packageFile('src', 'store', 'generated');
// Generating never runs the schema engine, but Prisma tries to download it unless this names an existing file.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const provider of PROVIDERS) {
  const schema = join(folder, `${provider}.prisma`);
  writeFileSync(schema, schemaFor(provider, sourceSchema()));
  execFileSync(process.execPath, [prisma, 'generate', '--no-hints', '--schema', schema], { env, stdio: 'inherit' });
  await build({
    entryPoints: [join(folder, provider, 'client.ts')],
    outfile: join(folder, provider, 'client.js'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    banner: { js: '// Generated from prisma/schema.prisma by `npm run generate`. Do not edit.' },
  });
}
