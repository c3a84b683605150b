import { defaultPreset, fixedDeck, isFixedPreset, PRESET_IDS } from '../../src/rules/deck/presets.js';
import { setUp, type Setup } from '../../src/rules/night/setup.js';
import { HEAD_COUNTS } from '../../src/rules/places.js';

export interface Table {
  readonly preset: string;
  readonly name: string;
  readonly setup: Setup;
}

const BY_PRESET = PRESET_IDS.filter(isFixedPreset).map((preset) =>
  HEAD_COUNTS.flatMap((players): Table[] => {
    const deck = fixedDeck(preset, players);
    return deck ? [{ preset, name: `${preset} ${players}`, setup: setUp(deck) }] : [];
  }),
);

/** Every preset, at every head count that it takes. */
export const PRESET_TABLES: readonly Table[] = BY_PRESET.flat();
/** The figures in docs/measurements.md take `first-game` only as far as it is the default deck. */
const isMeasured = ({ preset, setup }: Table): boolean =>
  preset !== 'first-game' || defaultPreset(setup.seats.length) === preset;
/** Every preset, with the fewest players and with the most that are measured. */
export const EXTREME_TABLES: readonly Table[] = BY_PRESET.flatMap((tables) =>
  [tables[0] ?? [], tables.findLast(isMeasured) ?? []].flat(),
);

export function wholeNumber(flag: string, typed: string): number {
  const number = Number(typed);
  if (!Number.isInteger(number) || number < 1) throw new Error(`${flag} takes a whole number from 1, not ${typed}`);
  return number;
}
