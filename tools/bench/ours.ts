import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { BotProcess } from '../../src/cli/demo/bot-process.js';
import type { Counters } from '../../src/sandbox/index.js';
import { Company } from './company.js';
import { Meter, PROBED } from './meter.js';
import { costOf, type Cost, type Rig } from './rig.js';

const LOBBY_EVERY_MS = 500;
/** The last lobby opens by then. A night lasts longer, so all games come to speak at once. */
const ARRIVALS_MS = 100_000;
/** The outcome is still being spoken when the result shows. */
const LAST_WORDS_MS = 5000;
const DEADLINE_MS = 15 * 60_000;
/** They start the voice's thread, and run the code of a lobby and a join for the first time. */
const WARM_UP_LOBBIES = 8;

type PerGame = Record<string, number>;

export interface Ours extends Cost {
  readonly startUpCpuMs: number;
  readonly rssMb: number;
  readonly ackP99Ms: number;
  /** The sandbox's own delay, which it cannot tell from the bot's: it adds to any click that is on its way. */
  readonly sandboxStallMs: { readonly p99: number; readonly longest: number };
  readonly unanswered: number;
  readonly voicesLost: number;
  readonly rateLimited: number;
  readonly clicksPerGame: number;
  readonly picturesPerGame: number;
  readonly droppedDmsPerGame: number;
  readonly limitedPerGame: PerGame;
  readonly exemptPerGame: PerGame;
}

/** Whole games, from the first command to the last word, against the unmodified bot. */
export async function measureOurs(rig: Rig): Promise<Ours> {
  const meter = new Meter();
  const bot = new BotProcess(rig.sandbox, { directory: rig.directory, nodeArguments: PROBED, onLine: meter.read });
  process.once('exit', () => bot.child.kill('SIGKILL'));
  const crashed = bot.exited.then((status) => {
    throw new Error(`The bot exited with status ${status}:\n${bot.output.join('\n')}`);
  });
  try {
    return await Promise.race([bot.ready.then(() => playAll(rig, meter)), crashed]);
  } finally {
    await bot.stop('SIGKILL');
    for (const guild of rig.sandbox.guilds) guild.drop();
  }
}

async function playAll(rig: Rig, meter: Meter): Promise<Ours> {
  const { sandbox, games } = rig;
  const gather = (length: number): Company[] => Array.from({ length }, (_, index) => new Company(sandbox, index));
  const companies = gather(games);
  await Promise.all(gather(WARM_UP_LOBBIES).map((company) => company.openLobby()));
  const startUp = await meter.onceIdle();
  const { rateLimited: limitedAtStartUp } = sandbox.counters;
  sandbox.resetCounters();

  const play = async (company: Company, index: number): Promise<void> => {
    await sleep(index * Math.min(LOBBY_EVERY_MS, ARRIVALS_MS / games));
    await company.play(AbortSignal.timeout(DEADLINE_MS));
    await sleep(LAST_WORDS_MS);
  };
  const cpuMs = async (): Promise<number> => (await meter.next()).cpuMs;
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const cost = await costOf(rig, cpuMs, () => Promise.all(companies.map(play)));
  stalls.disable();

  const { acknowledgements, missed, rateLimited, interactions, limited, exempt } = sandbox.counters;
  const perGame = (counts: Counters['limited']): PerGame =>
    Object.fromEntries(Object.entries(counts).map(([route, count]) => [route, count / games]));
  return {
    ...cost,
    startUpCpuMs: startUp.cpuMs,
    rssMb: (await meter.next()).peakRssMb,
    ackP99Ms: acknowledgements.percentileMs(99),
    sandboxStallMs: { p99: stalls.percentile(99) / 1e6, longest: stalls.max / 1e6 },
    unanswered: missed.bot + missed.faults + missed.offline,
    voicesLost: companies.filter(({ keptVoice }) => !keptVoice).length,
    rateLimited: limitedAtStartUp + rateLimited,
    clicksPerGame: interactions / games,
    picturesPerGame: companies.reduce((total, { pictures }) => total + pictures, 0) / games,
    droppedDmsPerGame: companies.reduce((total, { droppedDms }) => total + droppedDms, 0) / games,
    limitedPerGame: perGame(limited),
    exemptPerGame: perGame(exempt),
  };
}
