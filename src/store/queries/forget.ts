import type { PrismaModels } from '../connection.js';
import { blankIdentities, ofUsers } from './identities.js';
import { eraseFromKeptTables } from './kept.js';
import { isSeated } from './running.js';

// Forgetting goes in steps, so that running games are saved in between.
// The row by which the rest is found goes last, so that a removal that was cut short can be asked for again.
const ROWS_PER_STEP = 100;

export type Step = 'more' | 'done';

/** The last step deletes nothing, so it also sees a seat that another process saved while the one before it ran. */
export async function forgetUserStep(prisma: PrismaModels, userId: string): Promise<Step | 'seated'> {
  if (await isSeated(prisma, userId)) return 'seated';
  if (await eraseFromKeptTables(prisma, userId)) return 'more';
  const identity = await prisma.identity.findFirst({ where: ofUsers(userId) });
  if (!identity) return 'done';
  const unseated = await prisma.$executeRaw`
    UPDATE "Seat" SET "playerId" = NULL, "nameIndex" = NULL WHERE ("gameId", "seat") IN
      (SELECT "gameId", "seat" FROM "Seat" WHERE "playerId" = ${identity.playerId} LIMIT ${ROWS_PER_STEP})`;
  if (unseated === ROWS_PER_STEP) return 'more';
  const { guildId, playerId } = identity;
  await prisma.deck.updateMany({ where: { guildId, playerId }, data: { playerId: null } });
  await deletePlayers(prisma, [playerId]);
  return 'more';
}

export async function forgetServerStep(prisma: PrismaModels, guildId: string): Promise<Step> {
  const some = { where: { guildId }, select: { id: true }, take: ROWS_PER_STEP } as const;
  const games = (await prisma.game.findMany({ ...some, orderBy: { finishedAt: 'asc' } })).map(({ id }) => id);
  await prisma.seat.deleteMany({ where: { gameId: { in: games } } });
  await prisma.game.deleteMany({ where: { id: { in: games } } });
  await prisma.server.updateMany({ where: { guildId }, data: { games: { decrement: games.length } } });
  if (games.length === ROWS_PER_STEP) return 'more';

  const players = (await prisma.player.findMany({ ...some, orderBy: { rating: 'asc' } })).map(({ id }) => id);
  await deletePlayers(prisma, players);
  if (players.length === ROWS_PER_STEP) return 'more';

  await prisma.runningGame.deleteMany({ where: { guildId } });
  await prisma.keptTable.deleteMany({ where: { guildId } });
  await prisma.deck.deleteMany({ where: { guildId } });
  await prisma.server.deleteMany({ where: { guildId } });
  await prisma.membership.deleteMany({ where: { guildId } });
  return 'done';
}

async function deletePlayers(prisma: PrismaModels, ids: string[]): Promise<void> {
  await blankIdentities(prisma, ids);
  await prisma.tally.deleteMany({ where: { playerId: { in: ids } } });
  await prisma.monthTally.deleteMany({ where: { playerId: { in: ids } } });
  await prisma.player.deleteMany({ where: { id: { in: ids } } });
}
