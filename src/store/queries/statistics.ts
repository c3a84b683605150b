import type { PlayerStats, Tally } from '../../runner/ports/store.js';
import type { PrismaModels } from '../connection.js';
import { ofUsers } from './identities.js';
import { tallyShape, type Unreadable } from './shapes.js';

const NOTHING: Tally = { games: 0, wins: 0 };

export async function stats(
  prisma: PrismaModels,
  guildId: string,
  userId: string,
  unreadable: Unreadable,
): Promise<PlayerStats> {
  const identity = await prisma.identity.findFirst({ where: { guildId, ...ofUsers(userId) } });
  const player = identity && (await prisma.player.findUnique({ where: { id: identity.playerId } }));
  const rows = player ? await prisma.tally.findMany({ where: { playerId: player.id } }) : [];
  const byTeam: PlayerStats['byTeam'] = {};
  const byRole: PlayerStats['byRole'] = {};
  let total = NOTHING;
  for (const row of rows) {
    const tally = tallyShape.safeParse(row).data;
    if (!tally) {
      unreadable('Tally', row.playerId);
      continue;
    }
    total = sum(total, tally);
    byTeam[tally.team] = sum(byTeam[tally.team] ?? NOTHING, tally);
    byRole[tally.dealt] = sum(byRole[tally.dealt] ?? NOTHING, tally);
  }
  return { ...total, byTeam, byRole, streak: player?.streak ?? 0, bestStreak: player?.bestStreak ?? 0 };
}

export async function newcomers(prisma: PrismaModels, guildId: string, userIds: readonly string[]): Promise<string[]> {
  const known = await prisma.identity.findMany({ where: { guildId, ...ofUsers(...userIds) } });
  const tallies = await prisma.tally.findMany({
    where: { playerId: { in: known.map(({ playerId }) => playerId) } },
    select: { playerId: true },
  });
  const veterans = known.filter(({ playerId }) => tallies.some((tally) => tally.playerId === playerId));
  return userIds.filter((id) => !veterans.some(({ userId }) => userId === id));
}

function sum(a: Tally, b: Tally): Tally {
  return { games: a.games + b.games, wins: a.wins + b.wins };
}
