import { KEPT_FOR_MS, type KeptTable } from '../../runner/ports/store.js';
import { NO_SEATS, peopleAt, without } from '../../table/lobby/queue.js';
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

/** The others keep their seats. True if there was anything to remove. */
export async function removeFromKeptTables(
  prisma: PrismaModels,
  userId: string,
  only?: { readonly guildId: string; readonly eveningId: string },
): Promise<boolean> {
  const found = await prisma.keptTable.findMany({ where: { ...only, userIds: { contains: userId } } });
  const rows = found.filter(({ userIds }) => userIds.split(' ').includes(userId));
  for (const { eveningId, state } of rows) {
    const kept = keptTableShape.safeParse(fromJson(state)).data;
    if (kept) await keepTable(prisma, { ...kept, ...(without(kept, ({ id }) => id === userId) ?? NO_SEATS) });
    else await prisma.keptTable.delete({ where: { eveningId } });
  }
  return rows.length > 0;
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

export async function keepTable(prisma: PrismaModels, kept: KeptTable): Promise<void> {
  const { eveningId, guildId } = kept;
  const userIds = peopleAt(kept)
    .map(({ id }) => id)
    .join(' ');
  const row = { eveningId, guildId, userIds, savedAt: Math.round(kept.savedAt), state: JSON.stringify(kept) };
  await upsertRows(statementsOf(prisma), 'KeptTable', [row], { key: ['eveningId'] });
}
