// Plays every preset at every head count, and writes how each leans: npm run balance -- [--games N] [--stale]
// With --stale it plays only the decks that have changed, or were measured on fewer games.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { confidenceInterval } from '../src/computer/simulation/report.js';
import { playSeries } from '../src/computer/simulation/series.js';
import { packageFile } from '../src/lib/package-files.js';
import type { Deck } from '../src/rules/deck.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../src/rules/places.js';
import { MEASURED_PRESETS, type Measurement } from '../src/rules/preset-measurements.js';
import { fixedDeck, PRESET_IDS } from '../src/rules/presets.js';
import { setUp } from '../src/rules/setup.js';

const SEED = 2026;
const HEAD_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);

const { values } = parseArgs({ options: { games: { type: 'string', default: '400' }, stale: { type: 'boolean' } } });
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) throw new Error(`--games takes a whole number from 1, not ${values.games}`);

function measure(preset: string, players: number, deck: Deck): Measurement {
  const wins = playSeries({ setup: setUp(deck), games, seed: SEED, wolves: 'best' });
  const share = (count: number): number => Number((count / games).toFixed(2));
  const [village, wolves, tanner] = [share(wins.village), share(wins.wolves), share(wins.tanner)];
  return { preset, players, games, village, wolves, tanner, deck: deck.join() };
}

function save(rows: readonly Measurement[]): void {
  const source = `// Written by tools/balance-presets.ts. Run it again after changing a preset or the computer players.

export interface Measurement {
  readonly preset: string;
  readonly players: number;
  readonly games: number;
  readonly village: number;
  readonly wolves: number;
  readonly tanner: number;
  readonly deck: string;
}

// prettier-ignore
export const MEASURED_PRESETS: readonly Measurement[] = [
${rows.map((row) => `  ${JSON.stringify(row)},`).join('\n')}
];
`;
  writeFileSync(packageFile('src', 'rules', 'preset-measurements.ts'), source);
}

async function document(rows: readonly Measurement[]): Promise<void> {
  const presets = [...new Set(rows.map(({ preset }) => preset))];
  const cell = (row: Measurement | undefined): string => {
    const shares = row ? [row.village, row.wolves, ...(row.tanner > 0 ? [row.tanner] : [])] : [];
    return shares.map((share) => Math.round(share * 100)).join(' / ');
  };
  const grid = [
    ['Players', ...presets.map((preset) => `\`${preset}\``)],
    ['-', ...presets.map(() => '-')],
    ...HEAD_COUNTS.map((players) => [
      players,
      ...presets.map((preset) => cell(rows.find((row) => row.preset === preset && row.players === players))),
    ]),
  ];
  const fewest = Math.min(...rows.map((row) => row.games));
  const [low, high] = confidenceInterval(fewest / 2, fewest);
  const text = `Percent won by village / wolves / Tanner, from at least ${fewest} games each on seed ${SEED}: good to about
${Math.round((high - low) * 50)} points either way.

${grid.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
  const path = packageFile('docs', 'measurements.md');
  const table = await format(text, { parser: 'markdown' });
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(/(?<=<!-- leanings -->)[^]*(?=<!-- \/leanings -->)/, `\n\n${table}\n`),
  );
}

const tables: { preset: string; players: number; deck: Deck; row: Measurement | undefined }[] = [];
for (const preset of PRESET_IDS.filter((id) => id !== 'random')) {
  for (const players of HEAD_COUNTS) {
    const deck = fixedDeck(preset, players);
    const row = MEASURED_PRESETS.find((old) => old.preset === preset && old.deck === deck?.join());
    if (deck) tables.push({ preset, players, deck, row });
  }
}

for (const table of tables) {
  const { preset, players, deck, row } = table;
  table.row = values.stale && row && row.games >= games ? row : measure(preset, players, deck);
  console.log(
    `${preset} ${players}: village ${table.row.village}, wolves ${table.row.wolves}, tanner ${table.row.tanner}`,
  );
  // Saved as it goes, so that a long run can be stopped and taken up again.
  save(tables.flatMap((each) => each.row ?? []));
}
await document(tables.flatMap((each) => each.row ?? []));
