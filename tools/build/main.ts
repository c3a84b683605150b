// Writes dist: the compiled sources, and what Locutor needs of packages that are not installed with it.
import { rm } from 'node:fs/promises';
import { stop } from 'esbuild';
import { copyArt } from './art.js';
import { compile } from './compile.js';
import { bundleOggWriter } from './ogg-writer.js';
import { bundlePage } from './page.js';
import { bundlePrismaClients } from './prisma-clients.js';
import { bundleSite } from './site.js';

await rm('dist', { recursive: true, force: true });
// To fit a small machine, the steps run one at a time, and esbuild's process gives its memory back after each.
for (const step of [compile, bundlePrismaClients, bundleOggWriter, copyArt, bundleSite, bundlePage]) {
  await step();
  await stop();
}
