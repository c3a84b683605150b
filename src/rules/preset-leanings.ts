import { MEASURED_PRESETS } from './preset-measurements.js';
import type { FixedPresetId } from './presets.js';

/** Each team's share of wins at a table of computers, from 0 to 1. */
export type Leaning = Readonly<Record<'village' | 'wolves' | 'tanner', number>>;

/** Null where the preset does not suit that many players. */
export function presetLeaning(preset: FixedPresetId, players: number): Leaning | null {
  const measured = MEASURED_PRESETS.find((row) => row.preset === preset && row.players === players);
  return measured ? { village: measured.village, wolves: measured.wolves, tanner: measured.tanner } : null;
}
