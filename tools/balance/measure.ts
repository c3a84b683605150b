import { createHash } from 'node:crypto';
import { gamesOf, type Series } from '../../src/computer/simulation/series.js';
import { playersFor, type Deck } from '../../src/rules/deck/deck.js';
import type { Measurement } from '../../src/rules/deck/preset-measurements.js';
import type { Team } from '../../src/rules/roles/role.js';

export const SEED = 2026;
/** These are played on every run. Their claims and votes show almost any change in how the computers play. */
const FIRST_GAMES = 3;
const GAMES_PER_STEP = 25;

/** Yields the count as it grows to `games`. It goes on from `earlier`, unless the deck is played differently now. */
export function* measure(preset: string, deck: Deck, games: number, earlier?: Measurement): Generator<Measurement> {
  const series: Series = { deck, games: FIRST_GAMES, seed: SEED, wolves: 'best' };
  const first = [...gamesOf(series)];
  const course = JSON.stringify(first.map(({ board, outcome }) => [board, outcome]));
  const play = createHash('sha256').update(course).digest('hex').slice(0, 8);
  const empty = { preset, players: playersFor(deck), games: 0, wins: {}, deck: deck.join(), play };
  let row = earlier?.play === play ? earlier : counting(empty, first);
  yield row;
  while (row.games < games) {
    row = counting(row, gamesOf({ ...series, games: Math.min(games, row.games + GAMES_PER_STEP) }, row.games));
    yield row;
  }
}

function counting(row: Measurement, played: Iterable<{ outcome: { teams: readonly Team[] } }>): Measurement {
  const wins = { ...row.wins };
  let { games } = row;
  for (const { outcome } of played) {
    games++;
    for (const team of outcome.teams) wins[team] = (wins[team] ?? 0) + 1;
  }
  return { ...row, games, wins };
}
