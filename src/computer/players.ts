import type { Remote } from 'comlink';
import type { ComputerPlayers } from '../runner/ports/computer-players.js';
import { FairQueue } from '../lib/fair-queue.js';
import { packageFile } from '../lib/package-files.js';
import { Thread, ThreadEnded, type ThreadLog } from '../lib/thread.js';
import type { Decisions } from './worker.js';

/** A decision takes milliseconds, and one that hangs is asked for again while the vote is still open. */
const DEADLINE_MS = 10_000;

export function decisionThread(
  log?: ThreadLog,
  file: string = packageFile('dist', 'computer', 'worker.js'),
): Thread<Decisions> {
  const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 64 };
  return new Thread({ name: "computer players'", file, resourceLimits, deadlineMs: DEADLINE_MS, log });
}

export function createComputerPlayers(thread: Thread<Decisions> = decisionThread()): ComputerPlayers {
  const queue = new FairQueue();

  /** A decision changes nothing, so one that was lost with its thread is simply asked for again. */
  async function ask<T>(guildId: string, decide: (decisions: Remote<Decisions>) => Promise<T>): Promise<T> {
    const inTurn = (): Promise<T> => queue.add(guildId, () => thread.call(decide));
    try {
      return await inTurn();
    } catch (error) {
      if (!(error instanceof ThreadEnded)) throw error;
      return inTurn();
    }
  }

  return {
    act: (knowledge, question, seed, guildId) => ask(guildId, (decisions) => decisions.act(knowledge, question, seed)),
    speak: (knowledge, round, seed, guildId) => ask(guildId, (decisions) => decisions.speak(knowledge, round, seed)),
    vote: (knowledge, seed, guildId) => ask(guildId, (decisions) => decisions.vote(knowledge, seed)),
    close: () => thread.close(),
  };
}
