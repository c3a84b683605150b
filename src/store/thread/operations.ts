import type PQueue from 'p-queue';
import type { GameStore, ServerStore } from '../../runner/ports/store.js';
import { serves, type Shards } from '../../lib/shards.js';
import { statementsOf, type DatabaseConnection, type PrismaModels } from '../connection.js';
import { checkDeadline, now, waitingOutLocks } from '../deadline.js';
import { decks, deleteDeck, isDeckOf, saveDeck } from '../queries/decks.js';
import { endEvening, eveningsOver, eveningWins } from '../queries/evenings.js';
import { countGame } from '../queries/finish.js';
import { forgetServerStep, forgetUserStep, type Step } from '../queries/forget.js';
import { finishedGames, history } from '../queries/history.js';
import { expireTables, keepTable, keptTable, lastTableIn, leaveKeptTable } from '../queries/kept.js';
import { leaderboard } from '../queries/leaderboard.js';
import { memberships, noteMemberships } from '../queries/memberships.js';
import { deleteGame, isSeated, probe, runningGames, saveGames } from '../queries/running.js';
import type { Unreadable } from '../queries/shapes.js';
import { changeSettings, serverIds, settings, takePing } from '../queries/servers.js';
import { newcomers, stats } from '../queries/statistics.js';
import type { WriteQueue } from './write-queue.js';

/** The store's calls, with the two long ones cut into steps that each meet a deadline. */
export interface Operations extends GameStore, Omit<ServerStore, 'forgetUser' | 'forgetServer'> {
  isSeated(userId: string, butFor?: readonly string[]): Promise<boolean>;
  forgetUserStep(userId: string): Promise<Step | 'seated'>;
  forgetServerStep(guildId: string): Promise<Step>;
  scrub(): Promise<void>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export type OperationName = keyof Operations;

export interface Session {
  readonly connection: DatabaseConnection;
  /** One at a time, so that a burst of them takes turns with the writes, and an expired one is dropped. */
  readonly reads: PQueue;
  readonly writes: WriteQueue;
  /** Null for a tool, which serves no server. */
  readonly shards: Shards | null;
  readonly unreadable: Unreadable;
}

/** Long enough for another process's transaction. A longer wait is left to the next try. */
const SCRUB_PATIENCE_MS = 300;

/** Every operation is listed here alone. The main thread gets their names when the store opens. */
export function operations({ connection, reads, writes, shards, unreadable }: Session, deadline: number): Operations {
  const inTime = <T>(work: () => Promise<T>): Promise<T> =>
    reads.add(async () => {
      checkDeadline(deadline);
      return waitingOutLocks(work, deadline);
    });
  const read = <T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T> => inTime(() => connection.read(work));
  const write = <T>(work: (prisma: PrismaModels) => Promise<T>): Promise<T> => writes.transaction(work, deadline);
  const isOurs = (guildId: string): boolean => !shards || (/^\d+$/.test(guildId) && serves(shards, guildId));

  return {
    saveGame: (game) => writes.save(game, deadline),
    probe: () => writes.withDriver(probe, deadline),
    deleteGame: (id) => writes.withDriver((driver) => deleteGame(driver, id), deadline),
    runningGames: () => (shards ? write((prisma) => runningGames(prisma, isOurs)) : Promise.resolve([])),
    finishGame: (game, finished) =>
      write(async (prisma) => {
        await saveGames(statementsOf(prisma), [game]);
        await countGame(prisma, finished);
      }),
    finishedGame: (guildId, id) =>
      read(async (prisma) => (await finishedGames(prisma, guildId, [id], unreadable))[0] ?? null),
    keepTable: (table, endsAt) => write((prisma) => keepTable(prisma, table, endsAt)),
    keptTable: (guildId, eveningId) => read((prisma) => keptTable(prisma, guildId, eveningId, unreadable)),
    lastTableIn: (guildId, channelId) => read((prisma) => lastTableIn(prisma, guildId, channelId, unreadable)),
    eveningsOver: (time) => read((prisma) => eveningsOver(prisma, time, isOurs)),
    endEvening: (guildId, eveningId) => write((prisma) => endEvening(prisma, guildId, eveningId, unreadable)),
    leaveKeptTable: (guildId, eveningId, userId) =>
      write((prisma) => leaveKeptTable(prisma, guildId, eveningId, userId)),
    expireTables: (time) => writes.withDriver((driver) => expireTables(driver, time, isOurs), deadline),
    eveningWins: (guildId, eveningId) => read((prisma) => eveningWins(prisma, guildId, eveningId)),
    newcomers: (guildId, userIds) => read((prisma) => newcomers(prisma, guildId, userIds)),
    settings: (guildId) => read((prisma) => settings(prisma, guildId, unreadable)),
    changeSettings: (guildId, change) => write((prisma) => changeSettings(prisma, guildId, change)),
    decks: (guildId) => read((prisma) => decks(prisma, guildId, unreadable)),
    saveDeck: (guildId, deck, saving) => write((prisma) => saveDeck(prisma, guildId, deck, saving)),
    isDeckOf: (guildId, name, userId) => read((prisma) => isDeckOf(prisma, guildId, name, userId)),
    deleteDeck: (guildId, name) => write((prisma) => deleteDeck(prisma, guildId, name)),
    stats: (guildId, userId) => read((prisma) => stats(prisma, guildId, userId, unreadable)),
    leaderboard: (guildId, limit, period = 'all', askerId) =>
      read((prisma) => leaderboard(prisma, guildId, limit, period, askerId)),
    takePing: (guildId, time) => write((prisma) => takePing(prisma, guildId, time)),
    history: (guildId, skip, take) => read((prisma) => history(prisma, guildId, { skip, take }, unreadable)),
    serverIds: () => read((prisma) => serverIds(prisma, isOurs)),
    memberships: () => read((prisma) => memberships(prisma, isOurs)),
    noteMemberships: (changes) => write((prisma) => noteMemberships(prisma, changes)),
    isSeated: (userId, butFor) => read((prisma) => isSeated(prisma, userId, butFor)),
    forgetUserStep: (userId) => write((prisma) => forgetUserStep(prisma, userId)),
    forgetServerStep: (guildId) => write((prisma) => forgetServerStep(prisma, guildId)),
    scrub: () => waitingOutLocks(() => connection.scrub(), now() + SCRUB_PATIENCE_MS),
    ping: () => inTime(() => connection.withDriver('read', (driver) => connection.lock.check(driver))),
    close: async () => {
      await Promise.all([writes.idle(), reads.onIdle()]);
      await connection.close();
    },
  };
}
