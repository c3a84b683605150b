import type { FinishedGame } from '../../runner/ports/store.js';
import type { PrismaModels } from '../connection.js';
import type { Game, Identity, Seat } from '../generated/sqlite/client.js';
import { finishedGameShape, fromJson, namesIn, type Unreadable } from './shapes.js';

export async function history(
  prisma: PrismaModels,
  guildId: string,
  { skip, take }: { skip: number; take: number },
  unreadable: Unreadable,
): Promise<{ games: (FinishedGame | null)[]; total: number }> {
  const total = (await prisma.server.findUnique({ where: { guildId } }))?.games ?? 0;
  if (skip >= total || take <= 0) return { games: [], total };
  // Ids first: the index alone then pages past the newer games.
  const page = await prisma.game.findMany({
    where: { guildId },
    orderBy: [{ finishedAt: 'desc' }, { id: 'desc' }],
    select: { id: true },
    skip: Math.max(0, skip),
    take,
  });
  const ids = page.map(({ id }) => id);
  return { games: await finishedGames(prisma, guildId, ids, unreadable), total };
}

/** In the order of `ids`, with null for those that are missing, another server's or unreadable. */
export async function finishedGames(
  prisma: PrismaModels,
  guildId: string,
  ids: string[],
  unreadable: Unreadable,
): Promise<(FinishedGame | null)[]> {
  const rows = await prisma.game.findMany({ where: { id: { in: ids } } });
  const seats = await prisma.seat.findMany({ where: { gameId: { in: ids } } });
  const players = await playersAt(prisma, seats);
  return ids.map((id) => {
    const row = rows.find((game) => game.id === id && game.guildId === guildId);
    if (!row) return null;
    const table = seats.filter(({ gameId }) => gameId === id).sort((a, b) => a.seat - b.seat);
    const game = assemble(row, table, players);
    if (!game) unreadable('Game', id);
    return game ?? null;
  });
}

async function playersAt(prisma: PrismaModels, seats: readonly Seat[]): Promise<Map<string | null, Identity>> {
  const ids = [...new Set(seats.flatMap(({ playerId }) => playerId ?? []))];
  const players = await prisma.identity.findMany({ where: { playerId: { in: ids } } });
  return new Map(players.map((player) => [player.playerId, player]));
}

function assemble(row: Game, seats: readonly Seat[], players: Map<string | null, Identity>): FinishedGame | undefined {
  const game = finishedGameShape.safeParse({
    ...row,
    dead: row.dead && fromJson(row.dead),
    record: fromJson(row.record),
    options: fromJson(row.options),
    seats: seats.map((seat) => ({ ...seat, userId: players.get(seat.playerId)?.userId ?? null })),
  }).data;
  if (!game?.record.names) return game;
  const names = [...game.record.names];
  for (const { seat, playerId, nameIndex } of seats) {
    const player = players.get(playerId);
    if (player) names[seat] = namesIn(player.names)[nameIndex ?? 0] ?? '';
  }
  return { ...game, record: { ...game.record, names } };
}
