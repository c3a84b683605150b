const HEAD_START = { wins: 4, games: 10 };

/** The share of wins, as if everyone had begun with the same modest record. A few games move it little. */
export function rating(wins: number, games: number): number {
  return (wins + HEAD_START.wins) / (games + HEAD_START.games);
}
