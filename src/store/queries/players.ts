import { randomBytes } from 'node:crypto';
import type { PrismaModels } from '../connection.js';
import type { Player } from '../generated/sqlite/client.js';
import { idEnding, ofUsers } from './identities.js';

export function newPlayer(guildId: string): Player {
  const id = randomBytes(9).toString('base64url');
  return { id, guildId, streak: 0, bestStreak: 0, ratedGames: 0, ratedWins: 0, rating: 0 };
}

export async function playerIdOf(prisma: PrismaModels, guildId: string, userId: string): Promise<string | undefined> {
  return (await prisma.identity.findFirst({ where: { guildId, ...ofUsers(userId) } }))?.playerId;
}

/** Makes a player of someone who has finished no game in this server, and gives the player's id. */
export async function enrol(prisma: PrismaModels, guildId: string, userId: string): Promise<string> {
  const { id } = await prisma.player.create({ data: newPlayer(guildId) });
  await prisma.identity.create({ data: { playerId: id, guildId, idEnding: idEnding(userId), userId, names: '[]' } });
  return id;
}
