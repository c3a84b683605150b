import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

async function licenceOf(folder: string): Promise<string> {
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file.`);
  return `${folder.replace(/.*node_modules\//, '')}\n\n${await readFile(join(folder, file), 'utf8')}`;
}

/** Writes LICENSES.txt into `output`, for the packages that `sources` belong to. */
export async function writeLicences(output: string, sources: readonly string[]): Promise<void> {
  const paths = sources.map((source) => source.replaceAll('\\', '/'));
  const folders = paths.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const licences = await Promise.all([...new Set(folders)].map(licenceOf));
  await writeFile(join(output, 'LICENSES.txt'), licences.join('\n\n'));
}
