import { randomInt } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Logger } from 'pino';
import { createCoach } from '../computer/coach/background.js';
import { createComputerPlayers } from '../computer/players.js';
import type { App } from '../discord/app.js';
import { createClient } from '../discord/gateway/client.js';
import { Hindsight } from '../discord/clicks/hindsight.js';
import { Api } from '../discord/delivery/api.js';
import { inviteUrl } from '../discord/permissions.js';
import { Router } from '../discord/router.js';
import { Presenter } from '../discord/presenter.js';
import { Retention } from '../discord/gateway/retention.js';
import { watchServers } from '../discord/gateway/server-events.js';
import { GatewayHealth } from '../discord/gateway/health.js';
import { GatewayConnection } from '../discord/gateway/connection.js';
import { createVoiceGateway } from '../discord/gateway/voice.js';
import { Background } from '../lib/background.js';
import { Failure } from '../lib/failure.js';
import { systemClock, type Clock } from '../runner/ports/clock.js';
import type { ComputerPlayers } from '../runner/ports/computer-players.js';
import { GameManager } from '../runner/game-manager.js';
import type { RunningBot } from '../ops/running-bot.js';
import type { Settings } from '../ops/settings.js';
import type { Painter } from '../runner/ports/painter.js';
import { createPainter as createBackgroundPainter } from '../picture/painter.js';
import type { Random } from '../rules/random.js';
import { ALL_SERVERS } from '../lib/shards.js';
import type { Handover } from '../store/handover.js';
import { openStore } from '../store/open.js';
import type { NarratorOptions, VoiceNarrator } from '../voice/narrator.js';
import { ThreadedNarrator } from '../voice/thread/threaded-narrator.js';

export interface BotOptions {
  readonly settings: Settings;
  readonly log: Logger;
  readonly handover?: Handover;
  /** Awaited once this process has its servers. */
  readonly beforeLogIn?: () => Promise<void>;
  readonly clock?: Clock;
  readonly random?: Random;
  readonly createComputers?: (background: Background) => ComputerPlayers;
  readonly createPainter?: (background: Background) => Painter;
  readonly createNarrator?: (options: NarratorOptions) => VoiceNarrator;
}

const secureRandom: Random = (bound) => randomInt(bound);

/** Wires the edges to the games, logs in, and takes up the saved games. */
export async function startBot({
  settings,
  log,
  handover,
  beforeLogIn,
  clock = systemClock,
  random = secureRandom,
  createComputers = createComputerPlayers,
  createPainter = createBackgroundPainter,
  createNarrator = (options) => new ThreadedNarrator(options),
}: BotOptions): Promise<RunningBot & { readonly games: GameManager }> {
  const news = new EventEmitter<{ resumed: []; lost: [Failure] }>();
  const claimLost = new Promise<Failure>((resolve) => news.once('lost', resolve));
  const store = await openStore({
    url: settings.databaseUrl,
    shards: settings.shards ?? ALL_SERVERS,
    log,
    handover,
    onLost: (error) => news.emit('lost', new Failure(error.message)),
  });

  const client = createClient(settings);
  const api = new Api(client, settings);
  const gateway = new GatewayConnection(client, api.exempt, log);
  const narrator = createNarrator({ gateway: createVoiceGateway(client), packsDir: settings.voicePacksDir, log });
  const background = new Background({ log });
  const painter = createPainter(background);
  const computers = createComputers(background);
  const coach = createCoach(background);
  const presenter = new Presenter(api, painter, store, clock, log);
  const health = new GatewayHealth(client, log);
  const games = new GameManager({
    clock,
    random,
    store,
    gateway: health,
    display: presenter,
    narrator,
    computers,
    log,
  });
  const resumed = once(news, 'resumed').then(() => undefined);
  const app: App = {
    api,
    games,
    presenter,
    hindsight: new Hindsight(coach, painter, log),
    store,
    narrator,
    log,
    privacyUrl: settings.privacyUrl,
    resumed,
  };
  const router = new Router(app);
  const retention = new Retention({ client, isConnected: () => gateway.isReady, store, clock, log });
  watchServers(app, retention);

  async function stop(): Promise<void> {
    // First, so that nothing is shown that the games can no longer save.
    presenter.close();
    retention.stop();
    await games.suspend();
    api.close();
    await narrator.close();
    await Promise.all([client.destroy(), store.close(), painter.close(), computers.close(), coach.close()]);
  }

  try {
    await beforeLogIn?.();
    const ready = await gateway.logIn(settings.token);
    await games.resume();
    news.emit('resumed');
    retention.start();
    await gateway.keepCommandsRegistered(ready);
    return {
      games,
      inviteUrl: inviteUrl(ready.application.id),
      gatewayReady: () => gateway.isReady,
      databaseReady: () =>
        store.ping().then(
          () => true,
          () => false,
        ),
      readings: () => ({
        ...games.counts,
        gamesByPhase: games.gamesByPhase(),
        voiceConnections: narrator.connections(),
        servers: client.guilds.cache.size,
        interactions: router.interactions,
        rateLimited: gateway.rateLimited,
      }),
      failed: Promise.race([gateway.failed, claimLost]),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
