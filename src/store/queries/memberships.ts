import type { Membership } from '../../runner/ports/store.js';
import { statementsOf, type PrismaModels } from '../connection.js';
import type { ServerFilter } from './running.js';
import { upsertRows } from './upsert.js';

export async function memberships(prisma: PrismaModels, isOurs: ServerFilter): Promise<Membership[]> {
  return (await prisma.membership.findMany())
    .filter(({ guildId }) => isOurs(guildId))
    .map((row) => ({ ...row, removedAt: row.removedAt === null ? null : Number(row.removedAt) }));
}

export async function noteMemberships(prisma: PrismaModels, changes: readonly Membership[]): Promise<void> {
  const rows = changes.map(({ guildId, applicationId, removedAt }) => ({
    guildId,
    applicationId,
    removedAt: removedAt && Math.round(removedAt),
  }));
  await upsertRows(statementsOf(prisma), 'Membership', rows, { key: ['guildId'] });
  // Nothing would ever end these, and they keep their players from being forgotten.
  const left = changes.flatMap(({ guildId, removedAt }) => (removedAt === null ? [] : guildId));
  if (left.length > 0) await prisma.runningGame.deleteMany({ where: { guildId: { in: left } } });
}
