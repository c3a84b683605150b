import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import { ROLES } from '../rules/registry.js';
import { TOKENS } from '../rules/tokens/registry.js';

/** The side of the square in which every icon is drawn. */
export const ICON_SIZE = 512;

export const ICONS = {
  won: 'queen-crown',
  died: 'death-skull',
  shot: 'bullseye',
  love: 'broken-heart',
  secondPlace: 'crossed-swords',
  barred: 'biohazard',
  guarded: 'visored-helm',
  ballot: 'pointing',
  stillNight: 'moon',
  bat: 'bat',
} as const;

/** The set is 6 MB of JSON. Cutting out the few paths in use takes a fraction of the memory that parsing it would. */
export function loadIcons(): Map<string, Path2D> {
  const set = readFileSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'));
  const tokens = Object.values(TOKENS).flatMap((token) => [token, ...Object.values(token.faces ?? {})]);
  const names = [...[...Object.values(ROLES), ...tokens].map(({ icon }) => icon), ...Object.values(ICONS)];
  return new Map(names.map((name) => [name, new Path2D(outlineOf(name, set))]));
}

function outlineOf(name: string, set: Buffer): string {
  const start = set.indexOf(`"${name}":`);
  const entry = start < 0 ? '' : set.toString('latin1', start, set.indexOf('}', start));
  const outline = / d=\\"([^\\]+)/.exec(entry)?.[1];
  if (outline === undefined) throw new Error(`The game-icons set has no icon named "${name}"`);
  return outline;
}
