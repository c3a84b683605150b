import type { Period, Standing } from '../../runner/ports/store.js';
import { statementsOf, type PrismaModels } from '../connection.js';
import { playerIdOf } from './players.js';
import { POINTS_SQL, rating, RATING_SQL } from './rating.js';
import { namesIn } from './shapes.js';

/** Whole numbers may come as bigints. */
type Row = Record<'userId' | 'names', string> & Record<'games' | 'wins' | 'points' | 'place', number | bigint>;

/** As in `MonthTally`. */
export function monthNumber(time: number): number {
  const date = new Date(time);
  return date.getUTCFullYear() * 100 + date.getUTCMonth() + 1;
}

/** A row for each player of the server `$1` who has a rated game in the period, and the value for `$2`. */
function talliesOf(period: Period): [sql: string, bound: number] {
  if (period === 'all') {
    const sql = `SELECT "id" AS "playerId", "ratedGames" AS games, "ratedWins" AS wins
      FROM "Player" WHERE "guildId" = $1 AND "ratedGames" > $2`;
    return [sql, 0];
  }
  if ('monthOf' in period) {
    const sql = 'SELECT "playerId", games, wins FROM "MonthTally" WHERE "guildId" = $1 AND "month" = $2';
    return [sql, monthNumber(period.monthOf)];
  }
  const sql = `SELECT "playerId", COUNT(*) AS games, COUNT(*) FILTER (WHERE "won") AS wins
    FROM "Game" JOIN "Seat" ON "Seat"."gameId" = "Game"."id"
    WHERE "guildId" = $1 AND "finishedAt" >= $2 AND "playerId" IS NOT NULL
      AND (SELECT COUNT(*) FROM "Seat" AS other WHERE other."gameId" = "Game"."id" AND other."computer") = 0
    GROUP BY "playerId"`;
  return [sql, Math.round(period.since)];
}

export async function leaderboard(
  prisma: PrismaModels,
  guildId: string,
  limit: number,
  period: Period,
  askerId: string | undefined,
): Promise<Standing[]> {
  const asker = askerId && (await playerIdOf(prisma, guildId, askerId));
  const [tallies, bound] = talliesOf(period);
  const sql = `
    SELECT "userId", "names", games, wins, points, place FROM (
      SELECT *, RANK() OVER (ORDER BY points DESC) AS place,
        ROW_NUMBER() OVER (ORDER BY points DESC, "rating" DESC, games DESC, "playerId") AS line
      FROM (SELECT *, ${POINTS_SQL} AS points, ${RATING_SQL} AS "rating" FROM (${tallies}) AS tallies) AS rated
    ) AS ranked JOIN "Identity" ON "Identity"."playerId" = ranked."playerId"
    WHERE line <= $3 OR ranked."playerId" = $4
    ORDER BY line > $3, "rating" DESC, games DESC, "userId"`;
  const rows = await statementsOf(prisma).rows<Row>(sql, guildId, bound, limit, asker ?? '');
  return rows.map(({ userId, names, points, place, ...tally }) => {
    const [games, wins] = [Number(tally.games), Number(tally.wins)];
    const name = namesIn(names).at(-1) ?? '';
    return { userId, name, games, wins, rating: rating(wins, games), points: Number(points), place: Number(place) };
  });
}
