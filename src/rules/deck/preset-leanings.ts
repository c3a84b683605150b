import { MEASURED_PRESETS, type Measurement } from './preset-measurements.js';
import type { FixedPresetId } from './presets.js';
import type { Team } from '../roles/role.js';
import { TEAM_IDS } from '../teams/registry.js';

export const FEWEST_GAMES_SHOWN = 100;

/** Each team that won at a table of computers, with its share of the games in whole percent. */
export type Leaning = readonly (readonly [team: Team, percent: number])[];

export function leaningOf({ games, wins }: Measurement): Leaning {
  const shares = TEAM_IDS.map((team) => [team, Math.round((100 * (wins[team] ?? 0)) / games)] as const);
  return shares.filter(([, percent]) => percent > 0);
}

/** Null where the preset does not suit that many players, or too few games were played to tell. */
export function presetLeaning(preset: FixedPresetId, players: number): Leaning | null {
  const measured = MEASURED_PRESETS.find((row) => row.preset === preset && row.players === players);
  return measured && measured.games >= FEWEST_GAMES_SHOWN ? leaningOf(measured) : null;
}
