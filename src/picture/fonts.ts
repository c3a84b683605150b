import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

export type Typeface = 'title' | 'strong' | 'plain';

const SCRIPTS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext', 'devanagari'];

/** A font comes as one file a script, so a face is a list of files, each tried in turn. */
const STRONG = [
  ...SCRIPTS.map((script) => `noto-sans/files/noto-sans-${script}-700`),
  'noto-emoji/files/noto-emoji-emoji-700',
];
const FILES: Readonly<Record<Typeface, readonly string[]>> = {
  title: ['cinzel/files/cinzel-latin-800', 'cinzel/files/cinzel-latin-ext-800', ...STRONG],
  strong: STRONG,
  plain: ['noto-sans/files/noto-sans-latin-500', ...STRONG],
};

const familyOf = (file: string): string => `locutor-${file.slice(file.lastIndexOf('/') + 1)}`;

/** Fonts belong to the process, so a thread that starts later finds them there. */
export function registerFonts(): void {
  const { resolve } = createRequire(import.meta.url);
  const known = new Set(GlobalFonts.families.map(({ family }) => family));
  for (const file of new Set(Object.values(FILES).flat())) {
    if (known.has(familyOf(file))) continue;
    const path = resolve(`@fontsource/${file}-normal.woff2`);
    if (!GlobalFonts.registerFromPath(path, familyOf(file))) throw new Error(`Cannot load the font ${path}`);
  }
}

export function cssFont(face: Typeface, size: number): string {
  return `${size}px ${FILES[face].map((file) => `"${familyOf(file)}"`).join()}`;
}
