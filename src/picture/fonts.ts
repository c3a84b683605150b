import { basename, join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';
import { packageFile } from '../lib/package-files.js';

export type Typeface = 'title' | 'strong' | 'plain';

const SCRIPTS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext', 'devanagari'];

/** @fontsource has one file for each script, so a face is a list of files, each tried in turn. */
const STRONG = [
  ...SCRIPTS.map((script) => `noto-sans/files/noto-sans-${script}-700`),
  'noto-emoji/files/noto-emoji-emoji-700',
];
const FILES: Readonly<Record<Typeface, readonly string[]>> = {
  title: ['cinzel/files/cinzel-latin-800', 'cinzel/files/cinzel-latin-ext-800', ...STRONG],
  strong: STRONG,
  plain: ['noto-sans/files/noto-sans-latin-500', ...STRONG],
};

/** The build copies each of FONTS to its `fontFile`. */
export const FONTS: readonly string[] = [...new Set(Object.values(FILES).flat())];
export const FONT_FOLDER: string = packageFile('dist', 'art', 'fonts');
export const fontFile = (font: string): string => join(FONT_FOLDER, `${basename(font)}.woff2`);

const familyOf = (font: string): string => `locutor-${basename(font)}`;

/** Fonts belong to the process, so a thread that starts later finds them there. */
export function registerFonts(): void {
  const known = new Set(GlobalFonts.families.map(({ family }) => family));
  for (const font of FONTS) {
    if (known.has(familyOf(font))) continue;
    const path = fontFile(font);
    if (!GlobalFonts.registerFromPath(path, familyOf(font))) throw new Error(`Cannot load the font ${path}`);
  }
}

export function cssFont(face: Typeface, size: number): string {
  return `${size}px ${FILES[face].map((font) => `"${familyOf(font)}"`).join()}`;
}
