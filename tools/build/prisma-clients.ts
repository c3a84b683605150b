import { build } from 'esbuild';
import { PROVIDERS } from '../prisma/schemas.js';
import { writeLicences } from './licences.js';

const SOURCE = 'src/store/generated';
const OUTPUT = 'dist/store/generated';

/** Bundles the clients with their part of @prisma/client: 5 MB of that package's 72. */
export async function bundlePrismaClients(): Promise<void> {
  const { metafile } = await build({
    entryPoints: PROVIDERS.map((provider) => `${SOURCE}/${provider}/client.js`),
    outbase: SOURCE,
    outdir: OUTPUT,
    bundle: true,
    // The clients share one runtime, and each loads its query compiler only when it is used.
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    // Prisma's runtime loads Node's modules with `require`, which an ES module lacks.
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
    // Prisma's runtime comes minified, and V8 keeps a module's source in memory.
    minifyWhitespace: true,
    metafile: true,
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  await writeLicences(OUTPUT, Object.keys(metafile.inputs));
}
