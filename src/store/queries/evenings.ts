import type { EveningPlace, EveningScore } from '../../runner/ports/store.js';
import type { PrismaModels } from '../connection.js';
import { keptTable } from './kept.js';
import type { ServerFilter } from './running.js';
import { namesIn, type Unreadable } from './shapes.js';

async function winnersOf(prisma: PrismaModels, guildId: string, eveningId: string): Promise<EveningScore['winners']> {
  const rows = await prisma.$queryRaw<{ userId: string; names: string; nameIndex: number | bigint; wins: bigint }[]>`
    SELECT "Identity"."userId", "names", MAX("nameIndex") AS "nameIndex", COUNT(*) AS wins FROM "Game"
    JOIN "Seat" ON "Seat"."gameId" = "Game"."id" JOIN "Identity" ON "Identity"."playerId" = "Seat"."playerId"
    WHERE "Game"."guildId" = ${guildId} AND "Game"."eveningId" = ${eveningId} AND "Seat"."won"
    GROUP BY "Identity"."userId", "names" ORDER BY wins DESC, "Identity"."userId"`;
  return rows.map(({ userId, names, nameIndex, wins }) => ({
    userId,
    name: namesIn(names)[Number(nameIndex)] ?? '',
    wins: Number(wins),
  }));
}

export async function eveningWins(
  prisma: PrismaModels,
  guildId: string,
  eveningId: string,
): Promise<Map<string, number>> {
  return new Map((await winnersOf(prisma, guildId, eveningId)).map(({ userId, wins }) => [userId, wins]));
}

export async function eveningsOver(prisma: PrismaModels, now: number, isOurs: ServerFilter): Promise<EveningPlace[]> {
  const rows = await prisma.keptTable.findMany({
    where: { endsAt: { lte: Math.round(now) } },
    select: { guildId: true, channelId: true, eveningId: true },
  });
  return rows.flatMap(({ channelId, ...row }) => (channelId && isOurs(row.guildId) ? { ...row, channelId } : []));
}

export async function endEvening(
  prisma: PrismaModels,
  guildId: string,
  eveningId: string,
  unreadable: Unreadable,
): Promise<EveningScore | null> {
  const row = await prisma.keptTable.findFirst({ where: { guildId, eveningId, endsAt: { not: null } } });
  if (!row) return null;
  const games = await prisma.game.count({ where: { eveningId, guildId } });
  await prisma.keptTable.update({ where: { eveningId }, data: { endsAt: null, endedGames: games } });
  const kept = games > (row.endedGames ?? 0) ? await keptTable(prisma, guildId, eveningId, unreadable) : null;
  return kept && { games, language: kept.options.language, winners: await winnersOf(prisma, guildId, eveningId) };
}
