// Measures the figures in docs/measurements.md. Build first.
import { createPainter } from '../src/picture/painter.js';
import { replayRecord } from '../src/replay/replay.js';
import { at } from '../src/rules/places.js';
import { BUSIEST, NAMES, NO_WINNER, TWO_TEAMS } from '../tests/picture/games.js';

const ROUNDS = 5;
const PICTURES_A_ROUND = 200;
const PICTURES = ['reveal', 'result'] as const;
const RECORDS = [NO_WINNER, TWO_TEAMS, BUSIEST];

const residentMb = (): number => Math.round(process.memoryUsage.rss() / 2 ** 20);
const painter = createPainter();
const before = residentMb();
const costs = PICTURES.flatMap((picture) =>
  RECORDS.map((record) => ({ picture, record, played: replayRecord(record), count: 0, cpuMs: 0, bytes: 0 })),
);

for (let drawn = 1; drawn <= ROUNDS * PICTURES_A_ROUND; drawn++) {
  const cost = at(costs, drawn % costs.length);
  // New names every time, so that no cache of shaped text can hide its growth.
  const names = NAMES.map((name) => `${name} ${drawn}`);
  const start = process.cpuUsage();
  const { png } = await painter[cost.picture]({ played: cost.played, names, language: 'pt-BR' });
  const { user, system } = process.cpuUsage(start);
  cost.count++;
  cost.cpuMs += (user + system) / 1000;
  cost.bytes = png.length;
  if (drawn === 1 || drawn % PICTURES_A_ROUND === 0) console.log(`After ${drawn}: +${residentMb() - before} MiB`);
}
await painter.close();
console.log(`Closed: +${residentMb() - before} MiB`);
for (const { picture, record, count, cpuMs, bytes } of costs) {
  console.log(
    `${picture}, ${record.seats.length} players: ${Math.round(cpuMs / count)} ms of CPU, ${Math.round(bytes / 1024)} KiB`,
  );
}
