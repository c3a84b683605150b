import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { voiceFor, type Voice } from './voices.js';

/** What a clip was made from. Only a clip that passed the renderer's checks has one. */
export interface Entry {
  readonly text: string;
  /** A digest of the voice, its speed, and the pronunciations that the text uses. */
  readonly voice: string;
  /** A digest of the file. */
  readonly sound: string;
}

/** `<language>.json`, beside the language's folder of clips. The Whisper check reads it too. */
export interface Manifest {
  readonly roleNames: readonly string[];
  readonly clips: Readonly<Record<string, Entry>>;
}

export function readManifest(folder: string): Manifest {
  const file = `${folder}.json`;
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Manifest) : { roleNames: [], clips: {} };
}

/** The entry that a clip has when it is up to date, or undefined if its file is missing. */
export function entryFor(folder: string, name: string, text: string, voice: Voice): Entry | undefined {
  const file = join(folder, `${name}.ogg`);
  if (!existsSync(file)) return undefined;
  return { text, voice: digest(JSON.stringify(voiceFor(voice, text))), sound: digest(readFileSync(file)) };
}

function digest(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 16);
}
