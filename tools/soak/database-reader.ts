import type { FinishedGame, SavedGame } from '../../src/runner/ports/store.js';
import { connect, type DatabaseConnection } from '../../src/store/connection.js';
import { locate } from '../../src/store/location.js';
import { history } from '../../src/store/queries/history.js';
import { runningGames } from '../../src/store/queries/running.js';
import { stats } from '../../src/store/queries/statistics.js';

export interface Stored {
  readonly games: readonly FinishedGame[];
  /** How many games the server, and then each of the users, is credited with. */
  readonly counted: readonly number[];
}

function unreadable(table: string, id: string): never {
  throw new Error(`${table} ${id} is unreadable`);
}

/** Reads the database of a bot that is running. */
export class DatabaseReader {
  private constructor(private readonly connection: DatabaseConnection) {}

  static async open(url: string): Promise<DatabaseReader> {
    const reader = new DatabaseReader(await connect(locate(url)));
    // The first read compiles Prisma's engine, which later would stall the sandbox in the middle of a click.
    await reader.running('');
    return reader;
  }

  running(guildId: string): Promise<SavedGame[]> {
    return this.connection.read((prisma) => runningGames(prisma, (id) => id === guildId));
  }

  finished(guildId: string, userIds: readonly string[]): Promise<Stored> {
    return this.connection.read(async (prisma) => {
      const { games, total } = await history(prisma, guildId, { skip: 0, take: 2 }, unreadable);
      const counted = [total];
      for (const userId of userIds) counted.push((await stats(prisma, guildId, userId, unreadable)).games);
      return { games: games.filter((game) => game !== null), counted };
    });
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}
