import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import type { Readings, Watched } from './running-bot.js';

/** Every figure is read when it is asked for, so the bot keeps plain counts and knows nothing of Prometheus. */
export function createMetrics(watched: Watched): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const gauge = (name: string, help: string, read: () => number | undefined): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read() ?? 0);
      },
    });
  const counter = (name: string, help: string, read: () => number | undefined): Counter =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(read() ?? 0);
      },
    });
  const readings = (): Readings | undefined => watched.bot()?.readings();

  gauge('locutor_gateway_ready', '1 while connected to Discord.', () => Number(watched.bot()?.gatewayReady() ?? false));
  gauge('locutor_servers', 'Servers that this process serves.', () => readings()?.servers);
  gauge('locutor_voice_connections', 'Voice channels that the bot is in.', () => readings()?.voiceConnections);
  counter('locutor_games_finished_total', 'Games played to their result.', () => readings()?.gamesFinished);
  counter('locutor_interactions_total', 'Commands and clicks received.', () => readings()?.interactions);
  counter('locutor_rate_limited_total', 'Requests that met a rate limit.', () => readings()?.rateLimited);
  counter('locutor_save_failures_total', 'Times that a game could not be saved.', () => readings()?.saveFailures);
  counter('locutor_unexpected_errors_total', 'Errors that nothing caught.', () => watched.unexpectedErrors());
  counter('locutor_log_lines_dropped_total', 'Lines that the log had no room for.', () => watched.droppedLogLines());

  // A phase that empties reads 0, where dropping its series would leave a gap in a graph.
  const phasesSeen = new Set<string>();
  registry.registerMetric(
    new Gauge({
      name: 'locutor_games',
      help: 'Running games, by phase.',
      labelNames: ['phase'],
      registers: [],
      collect() {
        const games = readings()?.gamesByPhase ?? {};
        for (const phase of Object.keys(games)) phasesSeen.add(phase);
        for (const phase of phasesSeen) this.set({ phase }, games[phase] ?? 0);
      },
    }),
  );
  return registry;
}
