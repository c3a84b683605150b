import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../src/i18n/language.js';
import { ICON_FILE } from '../../src/picture/icons.js';
import { PAGE_FOLDER } from '../../src/site/files.js';
import { appFile, WORKER_FILE } from '../../src/site/format.js';
import { ICON_CREDIT } from './art.js';
import { writeLicences } from './licences.js';
import { FOR_BROWSERS } from './page.js';

const SOURCE = 'src/site/browser';
const COPIED = ['index.html', 'manifest.json', 'icon-192.png', 'icon-512.png'];
const SOUND_CREDIT = `The voices are made with Kokoro-82M, under the Apache License 2.0.
opus-decoder holds libopus, by Xiph.Org and others, under https://opus-codec.org/license/
`;

/** Leaves every other language's catalogue out of a bundle. */
function only(language: Language): Plugin {
  const contents = `export { catalogue as '${language}' } from './${language}/index.js';`;
  return { name: 'one language', setup: (on) => on.onLoad({ filter: /i18n.locales\.ts$/ }, () => ({ contents })) };
}

/** The narrator page, but for its sounds, which `locutor site` adds. */
export async function bundleSite(): Promise<void> {
  const outlines = await readFile(ICON_FILE, 'utf8');
  const sources: string[] = [];
  const bundle = async (source: string, output: string, options: BuildOptions = {}): Promise<void> => {
    const { metafile } = await build({
      entryPoints: [join(SOURCE, source)],
      outfile: join(PAGE_FOLDER, output),
      loader: { '.html': 'copy', '.json': 'copy', '.png': 'copy', '.woff2': 'dataurl' },
      define: { OUTLINES: outlines, SITE_LANGUAGES: JSON.stringify(LANGUAGE_NAMES) },
      ...options,
      ...FOR_BROWSERS,
    });
    sources.push(...Object.keys(metafile.inputs));
  };
  for (const file of COPIED) await bundle(file, file);
  await bundle('start.ts', 'start.js');
  await bundle('styles/all.css', 'page.css');
  await bundle('worker/worker.ts', WORKER_FILE);
  for (const language of LANGUAGES) await bundle('main.tsx', appFile(language), { plugins: [only(language)] });
  await writeLicences(PAGE_FOLDER, sources, [await readFile('LICENSE', 'utf8'), ICON_CREDIT, SOUND_CREDIT]);
}
