import type { ComputerPlayers } from '../runner/ports/computer-players.js';
import { Background } from '../lib/background.js';
import { packageFile } from '../lib/package-files.js';
import { ThreadEnded } from '../lib/thread.js';
import type { Decisions } from './worker.js';

export function createComputerPlayers(
  background: Background = new Background(),
  workerFile: string = packageFile('dist', 'computer', 'worker.js'),
): ComputerPlayers {
  const run = background.module<Decisions>(workerFile);

  /** A decision changes nothing, so one that was lost with its thread is simply asked for again. */
  async function ask<Name extends keyof Decisions>(
    guildId: string,
    name: Name,
    ...args: Parameters<Decisions[Name]>
  ): Promise<ReturnType<Decisions[Name]>> {
    const decide = (): Promise<ReturnType<Decisions[Name]>> => run({ kind: 'decision', guildId }, name, ...args);
    return decide().catch((error: unknown) =>
      error instanceof ThreadEnded ? decide() : Promise.reject(error as Error),
    );
  }

  return {
    act: (knowledge, question, seed, guildId) => ask(guildId, 'act', knowledge, question, seed),
    speak: (knowledge, round, seed, guildId) => ask(guildId, 'speak', knowledge, round, seed),
    vote: (knowledge, seed, guildId) => ask(guildId, 'vote', knowledge, seed),
    close: () => background.close(),
  };
}
