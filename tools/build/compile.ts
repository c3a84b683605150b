import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { transform } from 'esbuild';

const BUNDLED_ELSEWHERE = /(^|[/\\])(browser|generated)[/\\]/;

/** A file in dist for each in src. It checks no types: tsc takes more memory than a small machine has to spare. */
export async function compile(): Promise<void> {
  const tsconfigRaw = await readFile('tsconfig.json', 'utf8');
  for (const file of await readdir('src', { recursive: true })) {
    if (!/(?<!\.d)\.ts$/.test(file) || BUNDLED_ELSEWHERE.test(file)) continue;
    const [sourcefile, output] = [join('src', file), join('dist', file.replace(/ts$/, 'js'))];
    const source = await readFile(sourcefile, 'utf8');
    const { code } = await transform(source, { sourcefile, loader: 'ts', target: 'node20.19', tsconfigRaw });
    await mkdir(dirname(output), { recursive: true });
    await writeFile(output, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
}
