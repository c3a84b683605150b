// The coach's forecasts at one table, with what was true.
import { adviceFor } from '../../src/computer/coach/advice.js';
import { coach } from '../../src/computer/coach/coach.js';
import { boardOdds, EFFORT } from '../../src/computer/coach/odds.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { Setup } from '../../src/rules/night/setup.js';
import { at } from '../../src/rules/places.js';
import { isMonster } from '../../src/rules/roles/registry.js';
import { cpuMilliseconds } from '../cpu-time.js';
import { calibrationOf, meetsGoals, type Forecast } from './calibration.js';
import { LIARS, type Day, type Liars } from './liars.js';
import { posted, SILENCE, TALKS, type Talk } from './talk.js';

/** A row that misses a goal is played on, up to this many times as long: few games show a gap even for a perfect coach. */
const LONGEST = 8;
/** One board in this many is read again with another seed, and one gets a whole reading, timed. */
const CHECKED_EVERY = 20;
const OTHER_SEED = 2;

export interface Row {
  readonly name: string;
  readonly players: Forecast[];
  readonly noEnemy: Forecast[];
  /** The most that any player's odds moved under another seed. */
  readonly noise: number[];
  readonly cpuMs: number[];
}

/** `forecasts` is the fewest that a row gets: one for each player of each game. */
export function* rowsAt(setup: Setup, forecasts: number, seed: number): Generator<Row> {
  const games = Math.ceil(forecasts / setup.seats.length);
  for (const liars of Object.keys(LIARS) as Liars[]) {
    const random = seededRandom(seed);
    const days: Day[] = [];
    const dayAt = (game: number): Day => (days[game] ??= LIARS[liars](setup, random));
    for (const talk of TALKS) yield rowOf(`${talk.name}, ${liars}`, dayAt, talk, games, seed);
    // Where nobody claims, all liars are alike.
    if (liars === 'careless') yield rowOf(SILENCE.name, dayAt, SILENCE, games, seed);
  }
}

function rowOf(name: string, dayAt: (game: number) => Day, talk: Talk, games: number, seed: number): Row {
  const random = seededRandom(seed + 1);
  const row: Row = { name, players: [], noEnemy: [], noise: [], cpuMs: [] };
  const isDone = (played: number): boolean =>
    played % games === 0 && (played === LONGEST * games || meetsGoals(calibrationOf(row.players)));
  for (let game = 0; game === 0 || !isDone(game); game++) {
    const { night } = dayAt(game);
    const board = posted(dayAt(game).board, talk, random);
    const enemies = night.roles().map(isMonster);
    const { enemyOdds, peaceOdds } = boardOdds(night, board);
    row.players.push(...enemyOdds.map((odds, seat) => ({ odds, happened: at(enemies, seat) })));
    row.noEnemy.push({ odds: peaceOdds, happened: !enemies.includes(true) });
    const seat = random(enemies.length);
    if (game >= games || game % CHECKED_EVERY > 0) continue;
    const again = boardOdds(night, board, EFFORT.odds, OTHER_SEED).enemyOdds;
    row.noise.push(Math.max(...again.map((odds, each) => Math.abs(odds - at(enemyOdds, each)))));
    row.cpuMs.push(cpuMilliseconds(() => ({ ...coach(night, board, [seat]) })));
  }
  return row;
}

export interface AdviceForecast extends Forecast {
  /** The kind of board that it was made on. */
  readonly row: string;
}

/** The odds beside "Your best vote", for one seat on each kind of board in turn. Most seats are given none. */
export function adviceAt(setup: Setup, forecasts: number, seed: number): AdviceForecast[] {
  const random = seededRandom(seed);
  const said: AdviceForecast[] = [];
  for (let wanted = forecasts; wanted <= LONGEST * forecasts; wanted += forecasts) {
    for (let games = 0; said.length < wanted && games < forecasts; games++) {
      for (const [liars, play] of Object.entries(LIARS)) {
        const { night, board } = play(setup, random);
        for (const talk of [...TALKS, SILENCE]) {
          const advice = adviceFor(night, posted(board, talk, random), random(setup.seats.length));
          if (advice.kind !== 'suspect') continue;
          const row = talk === SILENCE ? talk.name : `${talk.name}, ${liars}`;
          said.push({ row, odds: advice.enemyOdds, happened: isMonster(night.roleAt(advice.target)) });
        }
      }
    }
    if (meetsGoals(calibrationOf(said))) break;
  }
  return said;
}
