// Who each player is. Rows are only ever appended or blanked: the schema says why.
import type { PrismaModels } from '../connection.js';
import type { Identity, Prisma } from '../generated/sqlite/client.js';

const BLANK = { playerId: '', guildId: '', idEnding: '', userId: '', names: '' } satisfies Omit<Identity, 'id'>;

/** Enough digits to find a user among a few hundred rows in a million, and too few to name one. */
export const idEnding = (userId: string): string => userId.slice(-4);

/** Matches these users' identities, through the index. */
export function ofUsers(...userIds: string[]): Prisma.IdentityWhereInput {
  return { idEnding: { in: userIds.map(idEnding) }, userId: { in: userIds } };
}

export async function blankIdentities(prisma: PrismaModels, playerIds: string[]): Promise<void> {
  if (playerIds.length > 0) await prisma.identity.updateMany({ where: { playerId: { in: playerIds } }, data: BLANK });
}
