import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../../lib/failure.js';
import type { Language } from '../../i18n/language.js';
import { packEntries, type PackEntry } from './entries.js';
import { BadRecording, master } from './master.js';
import { entryNamed } from './names.js';

export interface ImportRequest {
  readonly ffmpeg: string;
  readonly recordings: string;
  /** The pack's folder for this language. */
  readonly destination: string;
  readonly language: Language;
  /** Asked before a clip that the pack already has is replaced. */
  readonly mayReplace: (clip: PackEntry) => Promise<boolean>;
}

interface Mastered {
  readonly clip: PackEntry;
  /** The folder that now holds the clip which it replaced. */
  readonly oldClipIn: string | null;
}

export type Imported = { readonly file: string } & (Mastered | { readonly problem: string });

/** Room for a minute of a phone's video. */
const MAX_FILE_MIB = 512;
/** What file managers leave behind. */
const LITTER = /^(\..*|thumbs\.db|desktop\.ini|__macosx)$/i;
const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** Masters each recording into the pack. A clip that it replaces is kept, in a folder named for the time. */
export async function importRecordings(
  request: ImportRequest,
  onProgress: (result: Imported, done: number, total: number) => void,
): Promise<Imported[]> {
  const files = await listRecordings(request);
  const attic = join(request.destination, 'replaced', new Date().toISOString().replace(/[:.]/g, '-'));
  const results: Imported[] = [];
  for (const file of files) {
    const result = await importFile(request, file, results, attic).then(
      (mastered): Imported => ({ file, ...mastered }),
      (error: unknown): Imported => {
        if (error instanceof BadRecording) return { file, problem: error.message };
        throw error;
      },
    );
    results.push(result);
    onProgress(result, results.length, files.length);
  }
  return results;
}

/** How many of a language's clips a pack holds. */
export function clipsInPack(folder: string, language: Language): number {
  return packEntries(language).filter(({ name }) => existsSync(join(folder, `${name}.ogg`))).length;
}

async function listRecordings({ recordings, destination }: ImportRequest): Promise<string[]> {
  const files = await readdir(recordings).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT') throw new Failure(`There is no folder ${recordings}.`);
    if (code === 'ENOTDIR') throw new Failure(`${recordings} is a file. Give the folder that holds the recordings.`);
    throw new Failure(`The folder ${recordings} cannot be read (${code}).`);
  });
  if (existsSync(destination) && (await realpath(destination)) === (await realpath(recordings))) {
    throw new Failure(`${recordings} is the pack itself. Move the recordings to another folder, and import that.`);
  }
  return files.filter((file) => !LITTER.test(file)).sort(byNumber);
}

async function importFile(
  request: ImportRequest,
  file: string,
  earlier: readonly Imported[],
  attic: string,
): Promise<Mastered> {
  const path = join(request.recordings, file);
  const found = await stat(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new BadRecording(`cannot be opened (${code})`);
  });
  if (found.isDirectory()) throw new BadRecording('is a folder: import it by itself');
  if (!found.isFile()) throw new BadRecording('is not a file');
  if (found.size > MAX_FILE_MIB * 2 ** 20) throw new BadRecording(`is larger than ${MAX_FILE_MIB} MiB`);

  const clip = entryNamed(file, packEntries(request.language));
  if (clip === undefined) throw new BadRecording('matches no line of "locutor voice script"');
  const twin = earlier.find((result) => 'clip' in result && result.clip.name === clip.name);
  if (twin !== undefined) throw new BadRecording(`is for ${clip.name}, which was taken from ${twin.file}`);

  const sound = await master(request.ffmpeg, path);
  const target = join(request.destination, `${clip.name}.ogg`);
  const oldClipIn = existsSync(target) ? attic : null;
  if (oldClipIn && !(await request.mayReplace(clip))) throw new BadRecording(`is for ${clip.name}, which you kept`);
  await save(target, sound, oldClipIn);
  return { clip, oldClipIn };
}

/** A running bot may read the pack at any moment, so a clip appears whole or not at all. */
async function save(path: string, clip: Buffer, oldClipIn: string | null): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  try {
    await mkdir(dirname(path), { recursive: true });
    if (oldClipIn) {
      await mkdir(oldClipIn, { recursive: true });
      await copyFile(path, join(oldClipIn, basename(path)));
    }
    await writeFile(draft, clip);
    await rename(draft, path);
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(`${path} cannot be written (${code}). Set VOICE_PACKS_DIR to a folder that this user can write.`);
  }
}
