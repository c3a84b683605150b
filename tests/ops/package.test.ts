import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import lockfile from '../../package-lock.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };
import { packageFile } from '../../src/lib/package-files.js';

// A checkout has the development packages too, so no other test would miss one.
test('the command and its threads import only packages that are installed with them', async () => {
  const { metafile } = await build({
    absWorkingDir: packageFile(),
    entryPoints: readdirSync(packageFile('src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts') && !/generated|browser|\.d\.ts$/.test(file))
      .map((file) => packageFile('dist', file.replace(/ts$/, 'js'))),
    outdir: 'unused',
    write: false,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    logLevel: 'silent',
  });
  const installed = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });
  const missing = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path) && path !== '<runtime>')
    .filter(({ path }) => !installed.some((name) => `${path}/`.startsWith(`${name}/`)));
  expect(missing).toEqual([]);
});

// Pterodactyl starts index.js through ts-node, which prefers the project's `typescript` to its own, and crashes on version 7.
test('no package is installed under the name typescript', () => {
  expect(Object.keys(lockfile.packages)).not.toContain('node_modules/typescript');
});

test.each([
  ['art/fonts', /cinzel.*Open Font License.*noto-sans.*Open Font License.*noto-emoji.*Open Font License/s],
  ['art/icons', /game-icons\.net.*CC BY 3\.0/s],
  ['site/public', /MIT.*game-icons\.net.*libopus.*^opus-decoder.*Ethan Halsall/ms],
  ['voice/playback', /github\.com\/Vanilagy.*Mozilla Public License/s],
  ['store/generated', /@prisma\/client.*Apache License/s],
])('what the build copies into %s comes with its licence', (folder, licence) => {
  expect(readFileSync(packageFile('dist', folder, 'LICENSES.txt'), 'utf8')).toMatch(licence);
});
