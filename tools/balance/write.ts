import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { confidenceInterval } from '../../src/computer/simulation/report.js';
import { packageFile } from '../../src/lib/package-files.js';
import { HEAD_COUNTS } from '../../src/rules/places.js';
import { leaningOf } from '../../src/rules/deck/preset-leanings.js';
import type { Measurement } from '../../src/rules/deck/preset-measurements.js';
import { TEAM_IDS } from '../../src/rules/teams/registry.js';
import { SEED } from './measure.js';

/** Whole or not at all, since a run may be stopped at any moment. */
function rewrite(path: string, part: RegExp, text: string): void {
  writeFileSync(
    `${path}.part`,
    readFileSync(path, 'utf8').replace(part, () => text),
  );
  renameSync(`${path}.part`, path);
}

export function saveMeasurements(rows: readonly Measurement[]): void {
  const list = rows.map((row) => `  ${JSON.stringify(row)},\n`).join('');
  rewrite(packageFile('src', 'rules', 'deck', 'preset-measurements.ts'), /(?<== \[\n)[^]*(?=\];)/, list);
}

export async function documentMeasurements(rows: readonly Measurement[]): Promise<void> {
  const lines = [...new Set(rows.map(({ preset }) => preset))].flatMap((preset) => {
    const own = rows.filter((row) => row.preset === preset);
    const shares = new Map(own.map((row) => [row.players, new Map(leaningOf(row))]));
    const teams = TEAM_IDS.filter((team) => [...shares.values()].some((share) => share.has(team)));
    return teams.map((team, index) => [
      index === 0 ? `\`${preset}\`` : '',
      team,
      ...HEAD_COUNTS.map((players) => shares.get(players)?.get(team) ?? ''),
    ]);
  });
  const heading = ['Preset', 'Team', ...HEAD_COUNTS];
  const fewest = Math.min(...rows.map((row) => row.games));
  const [low, high] = confidenceInterval(fewest / 2, fewest);
  const text = `Percent of games won, by the number of players, from at least ${fewest} games each on seed ${SEED}: good to about
${Math.round((high - low) * 50)} points either way.

${[heading, heading.map(() => '-'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
  const table = await format(text, { parser: 'markdown' });
  rewrite(
    packageFile('docs', 'measurements.md'),
    /(?<=<!-- leanings -->)[^]*(?=<!-- \/leanings -->)/,
    `\n\n${table}\n`,
  );
}
