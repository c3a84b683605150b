import type { Remote } from 'comlink';
import type { ComputerPlayers } from '../runner/computer-players.js';
import { packageFile } from '../lib/package-files.js';
import { Thread, ThreadEnded } from '../lib/thread.js';
import type { Decisions } from './worker.js';

export function decisionThread(file: string = packageFile('dist', 'computer', 'worker.js')): Thread<Decisions> {
  const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 64 };
  return new Thread({ name: "computer players'", file, resourceLimits });
}

export function createComputerPlayers(thread: Thread<Decisions> = decisionThread()): ComputerPlayers {
  /** A decision changes nothing, so one that was lost with its thread is simply asked for again. */
  async function ask<T>(decide: (decisions: Remote<Decisions>) => Promise<T>): Promise<T> {
    try {
      return await thread.call(decide);
    } catch (error) {
      if (!(error instanceof ThreadEnded)) throw error;
      return thread.call(decide);
    }
  }

  return {
    act: (knowledge, question, seed) => ask((decisions) => decisions.act(knowledge, question, seed)),
    speak: (knowledge, round, seed) => ask((decisions) => decisions.speak(knowledge, round, seed)),
    vote: (knowledge, seed) => ask((decisions) => decisions.vote(knowledge, seed)),
    close: () => thread.close(),
  };
}
