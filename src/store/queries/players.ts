import { randomBytes } from 'node:crypto';
import type { Tables } from '../connection.js';
import type { Player } from '../generated/sqlite/client.js';
import { idEnding, ofUsers } from './identities.js';

export function newPlayer(guildId: string): Player {
  const id = randomBytes(9).toString('base64url');
  return { id, guildId, streak: 0, bestStreak: 0, ratedGames: 0, ratedWins: 0, rating: 0 };
}

export async function playerIdOf(tables: Tables, guildId: string, userId: string): Promise<string | undefined> {
  return (await tables.identity.findFirst({ where: { guildId, ...ofUsers(userId) } }))?.playerId;
}

/** Makes a player of someone who has finished no game in this server, and gives the player's id. */
export async function enrol(tables: Tables, guildId: string, userId: string): Promise<string> {
  const { id } = await tables.player.create({ data: newPlayer(guildId) });
  await tables.identity.create({ data: { playerId: id, guildId, idEnding: idEnding(userId), userId, names: '[]' } });
  return id;
}
