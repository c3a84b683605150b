import { randomUUID } from 'node:crypto';
import type { SavedGame } from '../../runner/ports/store.js';
import type { Statements, PrismaModels } from '../connection.js';
import { upsertRows } from './upsert.js';

export type ServerFilter = (guildId: string) => boolean;

/** Of two states of one game, the later wins. */
export function saveGames(statements: Statements, games: readonly SavedGame[]): Promise<void> {
  const latest = [...new Map(games.map((game) => [game.id, game])).values()];
  const rows = latest.map(({ id, guildId, channelId, userIds, savedAt, state }) => ({
    id,
    guildId,
    channelId,
    userIds: userIds.join(' '),
    savedAt: Math.round(savedAt),
    state,
  }));
  return upsertRows(statements, 'RunningGame', rows, { key: ['id'] });
}

export async function deleteGame(statements: Statements, id: string): Promise<void> {
  await statements.run('DELETE FROM "RunningGame" WHERE "id" = $1', id);
}

/** This process's own, so that processes which share a database do not wait for each other. */
const PROBE_ID = `probe ${randomUUID()}`;
/** About the size of a real game, so that a disk with no room for one refuses it too. */
const PROBE = { id: PROBE_ID, guildId: '', channelId: '', userIds: [], savedAt: 0, state: ' '.repeat(4096) };

export async function probe(statements: Statements): Promise<void> {
  await saveGames(statements, [PROBE]);
  await deleteGame(statements, PROBE_ID);
}

export async function runningGames(prisma: PrismaModels, isOurs: ServerFilter): Promise<SavedGame[]> {
  const all = await prisma.runningGame.findMany({ select: { id: true, guildId: true } });
  const ours = all.filter(({ guildId }) => isOurs(guildId)).map(({ id }) => id);
  const rows = await prisma.runningGame.findMany({ where: { id: { in: ours } } });
  return rows
    .map((row) => ({ ...row, userIds: row.userIds.split(' ').filter(Boolean), savedAt: Number(row.savedAt) }))
    .sort((a, b) => a.savedAt - b.savedAt);
}

export async function isSeated(prisma: PrismaModels, userId: string, butFor: readonly string[] = []): Promise<boolean> {
  const rows = await prisma.runningGame.findMany({
    where: { userIds: { contains: userId }, id: { notIn: [...butFor] } },
    select: { userIds: true },
  });
  return rows.some(({ userIds }) => userIds.split(' ').includes(userId));
}
