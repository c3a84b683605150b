// How honest and how quick the coach is, on simulated games: npm run bench:coach -- [--games N] [--seed N] [--deck ROLES]
import { parseArgs } from 'node:util';
import { boardOdds, coach } from '../src/computer/coach/coach.js';
import { readDeck } from '../src/computer/simulation/read-deck.js';
import { gamesOf } from '../src/computer/simulation/series.js';
import { at } from '../src/rules/places.js';
import { isMonster } from '../src/rules/roles/registry.js';
import { calibrationOf, type Forecast } from './calibration.js';
import { cpuMilliseconds } from './cpu-time.js';

const SEVEN_PLAYERS = 'villager,villager,villager,werewolf,werewolf,mason,mason,seer,troublemaker,drunk';
const WIDEST_GAP = 0.04;
/** One game in this many also gets the whole reading, timed. */
const TIMED_EVERY = 10;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '777' },
    deck: { type: 'string', default: SEVEN_PLAYERS },
  },
});
const [games, seed, setup] = [Number(values.games), Number(values.seed), readDeck(values.deck)];
if (!Number.isInteger(games) || games < 1) throw new Error(`--games takes a whole number from 1, not ${values.games}`);
if (!Number.isInteger(seed)) throw new Error(`--seed takes a whole number, not ${values.seed}`);

for (const wolves of ['random', 'best'] as const) {
  const forecasts: Forecast[] = [];
  const times: number[] = [];
  let played = 0;
  for (const { night, board } of gamesOf({ setup, games, seed, wolves })) {
    boardOdds(night, board).enemyOdds.forEach((odds, seat) => {
      forecasts.push({ odds, happened: isMonster(night.roleAt(seat)) });
    });
    if (played++ % TIMED_EVERY === 0) times.push(cpuMilliseconds(() => ({ ...coach(night, board, setup.seats) })));
  }
  const { tenths, gap, gapByTenth } = calibrationOf(forecasts);
  times.sort((a, b) => a - b);
  const timeAt = (share: number): string => at(times, Math.floor(share * (times.length - 1))).toFixed(0);
  console.log(`${games} games, seed ${seed}, ${wolves} wolves\nTenth  Players   Said   True`);
  for (const { from, count, said, happened } of tenths) {
    console.log(`${from.toFixed(1)}   ${String(count).padStart(8)}  ${said.toFixed(3)}  ${happened.toFixed(3)}`);
  }
  console.log(
    `Mean gap: ${gap.toFixed(3)} (goal: ${WIDEST_GAP} or less); with the tenths weighed alike, ${gapByTenth.toFixed(3)}`,
  );
  console.log(`CPU for a whole reading: median ${timeAt(0.5)} ms, 95th percentile ${timeAt(0.95)} ms\n`);
  if (gap > WIDEST_GAP) process.exitCode = 1;
}
