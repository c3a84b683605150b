const HEAD_START = { wins: 4, games: 10 };

/** The share of wins, as if everyone had begun with the same modest record. A few games move it little. */
export function rating(wins: number, games: number): number {
  return (wins + HEAD_START.wins) / (games + HEAD_START.games);
}

export const RATING_SQL = `CAST(wins + ${HEAD_START.wins} AS DOUBLE PRECISION) / (games + ${HEAD_START.games})`;

/** The rating in hundredths, rounded by whole numbers alone, since the two databases round a half differently. */
export const POINTS_SQL = `(200 * (wins + ${HEAD_START.wins}) / (games + ${HEAD_START.games}) + 1) / 2`;
