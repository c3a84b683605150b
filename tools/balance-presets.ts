// Plays the presets at every head count, and writes how each leans: npm run balance -- [--games N] [--fresh] [PRESET...]
// It goes on from the games already counted, so it can be stopped at any time, and a larger N plays only the difference.
import { parseArgs } from 'node:util';
import { HEAD_COUNTS } from '../src/rules/places.js';
import { FEWEST_GAMES_SHOWN, leaningOf } from '../src/rules/deck/preset-leanings.js';
import { MEASURED_PRESETS } from '../src/rules/deck/preset-measurements.js';
import { fixedDeck, isFixedPreset, PRESET_IDS } from '../src/rules/deck/presets.js';
import { measure } from './balance/measure.js';
import { documentMeasurements, saveMeasurements } from './balance/write.js';

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '400' }, fresh: { type: 'boolean' } },
  allowPositionals: true,
});
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) throw new Error(`--games takes a whole number from 1, not ${values.games}`);
const presets = PRESET_IDS.filter(isFixedPreset);
const unknown = positionals.find((name) => !isFixedPreset(name));
if (unknown !== undefined) throw new Error(`There is no preset ${unknown}. Name any of ${presets.join(', ')}.`);

const tables = presets.flatMap((preset) =>
  HEAD_COUNTS.flatMap((players) => {
    const deck = fixedDeck(preset, players);
    const row = MEASURED_PRESETS.find((old) => old.preset === preset && old.deck === deck?.join());
    return deck ? [{ preset, deck, row }] : [];
  }),
);
const rows = (): typeof MEASURED_PRESETS => tables.flatMap(({ row }) => row ?? []);

for (const table of tables.filter(({ preset }) => positionals.length === 0 || positionals.includes(preset))) {
  const before = process.cpuUsage();
  for (const row of measure(table.preset, table.deck, games, values.fresh ? undefined : table.row)) {
    table.row = row;
    saveMeasurements(rows());
  }
  const { user, system } = process.cpuUsage(before);
  const seconds = ((user + system) / 1e6).toFixed(1);
  const { row } = table;
  if (row) console.log(`${row.preset} ${row.players}: ${leaningOf(row).flat().join(' ')} (${seconds} s of CPU)`);
}
const telling = rows().filter((row) => row.games >= FEWEST_GAMES_SHOWN);
if (telling.length > 0) await documentMeasurements(telling);
