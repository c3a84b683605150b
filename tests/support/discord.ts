import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBot, type BotOptions } from '../../src/cli/bot.js';
import { systemClock } from '../../src/runner/ports/clock.js';
import { createLog } from '../../src/ops/log.js';
import type { Settings } from '../../src/ops/settings.js';
import { createPainter } from '../../src/picture/painter.js';
import { Sandbox, type SandboxOptions } from '../../src/sandbox/index.js';
import { watchGames } from './backstage.js';
import { ManualClock } from './clock.js';
import { stackedDeck, type Luck } from './stacked-deck.js';

export type Discord = Awaited<ReturnType<typeof startDiscord>>;

/**
 * A sandbox with the whole bot in this process, on a real database. Unless `realTime` is set, the game clock stands
 * still until a test moves it, so tests that share one must not run at the same time.
 */
export async function startDiscord(
  options: { realTime?: boolean; sandbox?: SandboxOptions; settings?: Partial<Settings> } & Pick<
    BotOptions,
    'createNarrator'
  > = {},
) {
  const { realTime = false, createNarrator } = options;
  const sandbox = await Sandbox.start({
    rateLimits: realTime,
    identifyWindowMs: 0,
    waitMs: 30_000,
    ...options.sandbox,
  });
  const directory = mkdtempSync(join(tmpdir(), 'locutor-test-'));
  const databaseFile = join(directory, 'locutor.db');
  const settings: Settings = {
    token: sandbox.token,
    apiUrl: sandbox.apiUrl,
    databaseUrl: `file:${databaseFile}`,
    logLevel: 'info',
    shards: null,
    requestsPerSecond: sandbox.settings.rateLimits ? 50 : 10_000,
    voicePacksDir: join(directory, 'voices'),
    ...options.settings,
  };
  const logged: string[] = [];
  const log = createLog(settings, { write: (line: string) => void logged.push(line) });
  const clock = new ManualClock();
  const deck = stackedDeck();
  const backstage = watchGames(() => discord.bot.games);
  const { createComputers } = backstage;
  let painter: ReturnType<typeof createPainter>;
  const start = () =>
    startBot({
      settings,
      log,
      clock: realTime ? systemClock : clock,
      random: deck.random,
      createComputers,
      createNarrator,
      createPainter: () => (painter = createPainter()),
    });

  let dealing: Promise<unknown> = Promise.resolve();
  const discord = {
    sandbox,
    settings,
    databaseFile,
    logged,
    clock,
    realTime,
    backstage,
    bot: await start(),
    /** One table at a time gets the stacked deck. */
    deal<T>(cards: Parameters<typeof deck.stack>[0], pressStart: () => Promise<T>, luck?: Luck) {
      const dealt = dealing.then(() => (deck.stack(cards, luck), pressStart()));
      dealing = dealt.catch(() => undefined);
      return dealt;
    },
    /** A card by DM waits only two seconds for its art, which a busy machine may need for the first drawing. */
    drawCards: (cards: Parameters<typeof deck.stack>[0]) => Promise.all(cards.map((card) => painter.card(card, 'en'))),
    async restart(meanwhile?: () => unknown) {
      await discord.bot.stop();
      await meanwhile?.();
      discord.bot = await start();
    },
    async stop() {
      await discord.bot.stop();
      await sandbox.stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
  return discord;
}
