import { setTimeout as sleep } from 'node:timers/promises';
import type { GameRecord } from '../../src/rules/record/record.js';
import type { DatabaseReader } from './database-reader.js';
import { checkGame } from './check-game.js';
import { checkClicks, checkTruths, endedVoid } from './check-outages.js';
import type { TestGame } from './test-game.js';

/** Several times the longest planned game, with its kills. */
const STUCK_AFTER_MS = 10 * 60_000;
const POLL_MS = 500;

export type Finding =
  | { readonly kind: 'finished'; readonly record: GameRecord | undefined }
  | { readonly kind: 'void' }
  | { readonly kind: 'stuck' | 'wrong'; readonly why: string };

/** Plays a game, waits until the bot has let go of it, and checks it. */
export async function playAndCheck(game: TestGame, reader: DatabaseReader): Promise<Finding> {
  const { guild, channel, users } = game;
  const signal = AbortSignal.timeout(STUCK_AFTER_MS);
  try {
    await game.play(signal);
    while ((await reader.running(guild.id)).length > 0) await sleep(POLL_MS, undefined, { signal });
  } catch (error) {
    if (!signal.aborted) throw error;
    const [saved] = await reader.running(guild.id);
    return { kind: 'stuck', why: `${String(users[0])}\nSaved: ${saved?.state}` };
  }
  const userIds = users.map(({ id }) => id);
  const stored = await reader.finished(guild.id, userIds);
  const isVoid = game.mayBeVoid && endedVoid(game) && stored.counted.every((count) => count === 0);
  const problems = [
    ...checkTruths(game),
    ...(isVoid ? [] : [...checkGame(channel, users, stored), ...checkClicks(game, stored)]),
  ];
  if (problems.length > 0) return { kind: 'wrong', why: [...problems, String(users[0])].join('\n') };
  return isVoid ? { kind: 'void' } : { kind: 'finished', record: stored.games[0]?.record };
}
