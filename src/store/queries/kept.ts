import { KEPT_FOR_MS, type KeptTable } from '../../runner/ports/store.js';
import { NO_SEATS, peopleAt, peopleNamedBy, without, withoutRemoval } from '../../table/lobby/queue.js';
import { statementsOf, type Statements, type PrismaModels } from '../connection.js';
import { deleteGame, type ServerFilter } from './running.js';
import { fromJson, keptTableShape, type Unreadable } from './shapes.js';
import { upsertRows } from './upsert.js';

export async function keptTable(
  prisma: PrismaModels,
  guildId: string,
  eveningId: string,
  unreadable: Unreadable,
): Promise<KeptTable | null> {
  const row = await prisma.keptTable.findUnique({ where: { eveningId } });
  if (row?.guildId !== guildId) return null;
  const kept = keptTableShape.safeParse(fromJson(row.state)).data;
  if (!kept) unreadable('KeptTable', eveningId);
  return kept ?? null;
}

export async function lastTableIn(
  prisma: PrismaModels,
  guildId: string,
  channelId: string,
  unreadable: Unreadable,
): Promise<KeptTable | null> {
  const where = { guildId, channelId };
  const last = await prisma.keptTable.findFirst({ where, orderBy: { savedAt: 'desc' }, select: { eveningId: true } });
  return last && keptTable(prisma, guildId, last.eveningId, unreadable);
}

/** The others keep their seats. Someone who was removed has none to give up, and stays removed. */
export async function leaveKeptTable(
  prisma: PrismaModels,
  guildId: string,
  eveningId: string,
  userId: string,
): Promise<boolean> {
  const kept = await keptTable(prisma, guildId, eveningId, () => undefined);
  if (!kept || !peopleAt(kept).some(({ id }) => id === userId)) return false;
  await keepTable(prisma, unseated(kept, userId));
  return true;
}

/** True if any named the user. */
export async function eraseFromKeptTables(prisma: PrismaModels, userId: string): Promise<boolean> {
  const found = await prisma.keptTable.findMany({ where: { userIds: { contains: userId } } });
  const rows = found.filter(({ userIds }) => userIds.split(' ').includes(userId));
  for (const { eveningId, state } of rows) {
    const kept = keptTableShape.safeParse(fromJson(state)).data;
    if (kept) await keepTable(prisma, withoutRemoval(unseated(kept, userId), userId));
    else await prisma.keptTable.delete({ where: { eveningId } });
  }
  return rows.length > 0;
}

function unseated(kept: KeptTable, userId: string): KeptTable {
  return { ...kept, ...(without(kept, ({ id }) => id === userId) ?? NO_SEATS) };
}

/** A running game is saved every minute, so one that is as old as this has no process to end it. */
export async function expireTables(statements: Statements, now: number, isOurs: ServerFilter): Promise<void> {
  const before = Math.round(now - KEPT_FOR_MS);
  await statements.run('DELETE FROM "KeptTable" WHERE "savedAt" <= $1', before);
  const sql = 'SELECT "id", "guildId" FROM "RunningGame" WHERE "savedAt" <= $1';
  for (const { id, guildId } of await statements.rows<{ id: string; guildId: string }>(sql, before)) {
    if (isOurs(guildId)) await deleteGame(statements, id);
  }
}

/** With no `endsAt`, the one that is stored stands. */
export async function keepTable(prisma: PrismaModels, kept: KeptTable, endsAt?: number): Promise<void> {
  const { eveningId, guildId, channelId } = kept;
  const userIds = peopleNamedBy(kept)
    .map(({ id }) => id)
    .join(' ');
  const times = { savedAt: Math.round(kept.savedAt), ...(endsAt !== undefined && { endsAt: Math.round(endsAt) }) };
  const row = { eveningId, guildId, channelId, userIds, ...times, state: JSON.stringify(kept) };
  await upsertRows(statementsOf(prisma), 'KeptTable', [row], { key: ['eveningId'] });
}
