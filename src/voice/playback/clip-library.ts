import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { LANGUAGES, VOICED_LANGUAGES, type Language } from '../../i18n/language.js';
import { spokenVariants } from '../../i18n/spoken.js';
import { packageFile } from '../../lib/package-files.js';
import type { Line } from '../../i18n/spoken.js';
import { readClip } from './ogg.js';
import type { Clip } from './opus.js';

export const CUES = ['dawn', 'vote'] as const;
export type Cue = (typeof CUES)[number];

export const SOUNDS = ['ambience', 'cue-dawn', 'cue-vote'] as const;
export type Sound = (typeof SOUNDS)[number];

/** One recording of a line. */
export interface Take {
  /** Null for the built-in voice. */
  readonly pack: string | null;
  readonly language: Language;
  readonly line: Line;
  /** From 0. */
  readonly variant: number;
}

export function takesOf(pack: string | null, language: Language, line: Line): Take[] {
  return spokenVariants(language, line).map((_, variant) => ({ pack, language, line, variant }));
}

export function isNightLine(line: Line): boolean {
  return /^(dusk|opening|call|short|sleep|at-once|draw|lead|number|oracle|prophecy|real(?!\.day))\b/.test(line);
}

const UNUSED_MS = 60 * 60_000;

/**
 * The clips on disk. Each is read at its first use (a fraction of a millisecond) and kept until an hour after its last,
 * so only the languages and packs in use take memory. Nothing throws.
 */
export abstract class ClipFiles<Kept> {
  private readonly clips = new LRUCache<string, { readonly stamp: string; readonly clip: Kept | null }>({
    ttl: UNUSED_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(
    private readonly packsDir: string | null,
    private readonly onUnreadable: (path: string, error: unknown) => void = () => {},
  ) {}

  sound(name: Sound): Kept | null {
    return this.read(packageFile('audio', `${name}.ogg`));
  }

  take({ pack, language, line, variant }: Take): Kept | null {
    const file = join(language, `${line}.${variant + 1}.ogg`);
    if (pack === null) return this.read(packageFile('audio', file));
    if (this.packsDir === null || pack !== basename(pack) || pack.startsWith('.')) return null;
    // An import may add or replace a pack's files while the bot runs.
    const path = join(this.packsDir, pack, file);
    const stamp = stampOf(path);
    return stamp === null ? null : this.read(path, stamp);
  }

  /** The take, or the nearest thing to it: the pack's other variants come before the built-in voice. */
  nearest(wanted: Take): Kept | null {
    for (const pack of new Set([wanted.pack, null])) {
      for (const take of [{ ...wanted, pack }, ...takesOf(pack, wanted.language, wanted.line)]) {
        const clip = this.take(take);
        if (clip) return clip;
      }
    }
    return null;
  }

  /** A language with no built-in voice can have an operator's. */
  hasVoice(pack: string | null, language: Language): boolean {
    return VOICED_LANGUAGES.includes(language) || (pack !== null && this.isRecordedIn(pack, language));
  }

  isRecordedIn(pack: string, language: Language): boolean {
    return this.packsDir !== null && existsSync(join(this.packsDir, pack, language));
  }

  packs(): string[] {
    const { packsDir } = this;
    if (packsDir === null) return [];
    try {
      return readdirSync(packsDir)
        .filter((name) => !name.startsWith('.'))
        .filter((name) => LANGUAGES.some((language) => this.isRecordedIn(name, language)))
        .sort();
    } catch {
      return [];
    }
  }

  protected abstract keep(clip: Clip): Kept;

  private read(path: string, stamp = ''): Kept | null {
    const known = this.clips.get(path);
    if (known?.stamp === stamp) return known.clip;
    let clip: Kept | null = null;
    try {
      clip = this.keep(readClip(path));
    } catch (error) {
      this.onUnreadable(path, error);
    }
    this.clips.set(path, { stamp, clip });
    return clip;
  }
}

export class ClipLibrary extends ClipFiles<Clip> {
  protected keep(clip: Clip): Clip {
    return clip;
  }
}

export type ClipLength = Pick<Clip, 'length'>;

/** For a thread that times lines and plays none. */
export class ClipLengths extends ClipFiles<ClipLength> {
  protected keep({ length }: Clip): ClipLength {
    return { length };
  }
}

function stampOf(path: string): string | null {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? `${stats.mtimeMs} ${stats.size}` : null;
  } catch {
    return null;
  }
}
