import { dirname } from 'node:path';
import { build } from 'esbuild';
import { writeLicences } from './licences.js';

const OUTPUT = 'dist/voice/playback/write-ogg.js';
const SOURCE_NOTICE =
  'write-ogg.js holds parts of Mediabunny, unchanged. Its source: https://github.com/Vanilagy/mediabunny';

/** Bundles the Ogg writer with its part of mediabunny, a package of 12 MB. */
export async function bundleOggWriter(): Promise<void> {
  const { metafile } = await build({
    entryPoints: ['src/voice/playback/write-ogg.ts'],
    outfile: OUTPUT,
    bundle: true,
    external: ['./opus.js'],
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    metafile: true,
  });
  await writeLicences(dirname(OUTPUT), Object.keys(metafile.inputs), [SOURCE_NOTICE]);
}
