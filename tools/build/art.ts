import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { FONT_FOLDER, FONTS, fontFile } from '../../src/picture/fonts.js';
import { ICON_FILE } from '../../src/picture/icons.js';
import { ICONS } from '../../src/picture/theme.js';
import { ROLES } from '../../src/rules/roles/registry.js';
import { TOKENS } from '../../src/rules/tokens/registry.js';
import { writeLicences } from './licences.js';

export const ICON_CREDIT = `These icons are by Lorc, Delapouite and the other artists of https://game-icons.net,
under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/
Only their outlines are kept, and Locutor recolours them.
`;

interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

const { resolve } = createRequire(import.meta.url);

async function copyFonts(): Promise<void> {
  const sourceOf = (font: string): string => resolve(`@fontsource/${font}-normal.woff2`);
  await mkdir(FONT_FOLDER, { recursive: true });
  for (const font of FONTS) await copyFile(sourceOf(font), fontFile(font));
  await writeLicences(FONT_FOLDER, FONTS.map(sourceOf));
}

async function copyIcons(): Promise<void> {
  const set = JSON.parse(await readFile(resolve('@iconify-json/game-icons/icons.json'), 'utf8')) as IconSet;
  const tokens = Object.values(TOKENS).flatMap((token) => [token, ...Object.values(token.faces ?? {})]);
  const names = [...[...Object.values(ROLES), ...tokens].map(({ icon }) => icon), ...Object.values(ICONS)];
  const outlines = names.map((name) => {
    const outline = / d="([^"]+)/.exec(set.icons[name]?.body ?? '')?.[1];
    if (outline === undefined) throw new Error(`The game-icons set has no icon named "${name}".`);
    return [name, outline];
  });
  await mkdir(dirname(ICON_FILE), { recursive: true });
  await writeFile(ICON_FILE, JSON.stringify(Object.fromEntries(outlines)));
  await writeFile(join(dirname(ICON_FILE), 'LICENSES.txt'), ICON_CREDIT);
}

/** The fonts and icons that the pictures use. */
export async function copyArt(): Promise<void> {
  await Promise.all([copyFonts(), copyIcons()]);
}
