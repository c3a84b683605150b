import { KEPT_FOR_MS, type KeptTable } from '../../runner/store.js';
import { peopleAt, without } from '../../table/queue.js';
import { statementsOf, type Tables } from '../connection.js';
import { fromJson, keptTableShape, type Unreadable } from './shapes.js';
import { upsertRows } from './upsert.js';

/** Also deletes those that have been kept long enough. */
export async function keepTable(tables: Tables, kept: KeptTable): Promise<void> {
  await tables.keptTable.deleteMany({ where: { savedAt: { lt: Math.round(kept.savedAt - KEPT_FOR_MS) } } });
  await write(tables, kept);
}

export async function keptTable(
  tables: Tables,
  guildId: string,
  eveningId: string,
  unreadable: Unreadable,
): Promise<KeptTable | null> {
  const row = await tables.keptTable.findUnique({ where: { eveningId } });
  if (row?.guildId !== guildId) return null;
  const kept = keptTableShape.safeParse(fromJson(row.state)).data;
  if (!kept) unreadable('KeptTable', eveningId);
  return kept ?? null;
}

/** The others keep their seats. True if there was anything to remove. */
export async function removeFromKeptTables(tables: Tables, userId: string): Promise<boolean> {
  const found = await tables.keptTable.findMany({ where: { userIds: { contains: userId } } });
  const rows = found.filter(({ userIds }) => userIds.split(' ').includes(userId));
  for (const { eveningId, state } of rows) {
    const kept = keptTableShape.safeParse(fromJson(state)).data;
    const seats = kept && without(kept, ({ id }) => id === userId);
    if (seats) await write(tables, { ...kept, ...seats });
    else await tables.keptTable.delete({ where: { eveningId } });
  }
  return rows.length > 0;
}

async function write(tables: Tables, kept: KeptTable): Promise<void> {
  const { eveningId, guildId } = kept;
  const userIds = peopleAt(kept)
    .map(({ id }) => id)
    .join(' ');
  const row = { eveningId, guildId, userIds, savedAt: Math.round(kept.savedAt), state: JSON.stringify(kept) };
  await upsertRows(statementsOf(tables), 'KeptTable', [row], { key: ['eveningId'] });
}
