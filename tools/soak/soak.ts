import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { at } from '../../src/rules/places.js';
import type { Random } from '../../src/rules/random.js';
import { tally } from '../../src/sandbox/counters.js';
import { usesAlienRules } from '../../src/rules/deck/boxes.js';
import { ROLES } from '../../src/rules/roles/registry.js';
import { Sandbox, type Blame } from '../../src/sandbox/index.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { menusFor, tableIn } from '../../src/cli/demo/screen.js';
import { VOTE_MS } from '../../src/table/time/durations.js';
import { DatabaseReader } from './database-reader.js';
import type { Memory } from './inspector.js';
import { KILLS, MACHINE_FAULTS } from './machine-faults.js';
import { planGame, type Plan } from './plan.js';
import { TestGame } from './test-game.js';
import { BotUnderTest } from './bot-under-test.js';
import { playAndCheck } from './play-and-check.js';

const FAULT_CHANCE = 0.02;
const GAMES_PER_KILL = 150;
const FEWEST_KILLS = 2;
const GAMES_PER_OUTAGE = 250;
/** One that closes the connection, and one that does not. */
const FEWEST_OUTAGES = 2;
const OUTAGE_MS = VOTE_MS + 5000;
/** The bot saves every game again within a few seconds of a step of its clock, if the database lets it. */
const CLOCK_NOTICED_MS = 12_000;
/** A game joins a voice channel once, and makes hundreds of requests. */
const VOICE_FAULT_CHANCE = 0.3;
const MACHINE_FAULT_GAP_MS = { least: 2000, spread: 8000 };
/** So that the first games do not move in step. */
const ARRIVAL_MS = 300;
const SAMPLES = 10;

export interface SoakOptions {
  readonly games: number;
  readonly seed: number;
  readonly atOnce: number;
  readonly rateLimits: boolean;
  /** One for each 150 games, by default. */
  readonly kills?: number;
}

export interface Sample extends Memory {
  readonly ended: number;
  readonly running: number;
  /** How many came before it. */
  readonly kills: number;
}

export interface SoakReport extends SoakOptions {
  readonly seconds: number;
  /** Over five minutes. Above 1, a click can be late for want of a processor. Windows always gives 0. */
  readonly loadPerCore: number;
  /** The sandbox's own longest stall. It cannot tell an answer that it read late from one that was sent late. */
  readonly sandboxStallMs: number;
  readonly finished: number;
  /** Rightly so, by the bot's clock. Any other void game is wrong. */
  readonly void: number;
  readonly stuck: number;
  readonly wrong: number;
  readonly mix: Record<'narrated' | 'withComputers' | 'withDaybreak' | 'withAliens', number>;
  readonly kills: number;
  readonly faults: Record<string, number>;
  readonly clicks: number;
  readonly late: Record<Blame, number>;
  readonly invalidRequests: number;
  readonly loggedErrors: Record<string, number>;
  readonly memory: readonly Sample[];
}

export async function soak(options: SoakOptions, note: (line: string) => void): Promise<SoakReport> {
  const sandbox = await Sandbox.start({ seed: options.seed, rateLimits: options.rateLimits, audio: 'count' });
  const directory = await mkdtemp(join(tmpdir(), 'locutor-soak-'));
  const bot = new BotUnderTest(sandbox, directory);
  try {
    await bot.start();
    const reader = await DatabaseReader.open(bot.databaseUrl);
    const run = new Run(options, { sandbox, bot, reader, note });
    return await Promise.race([run.toTheEnd(), bot.crashed]).finally(() => reader.close());
  } finally {
    await bot.kill();
    await sandbox.stop();
    await rm(directory, { recursive: true, force: true });
  }
}

interface Setup {
  readonly sandbox: Sandbox;
  readonly bot: BotUnderTest;
  readonly reader: DatabaseReader;
  readonly note: (line: string) => void;
}

class Run {
  private readonly found = { finished: 0, void: 0, stuck: 0, wrong: 0 };
  private readonly mix = { narrated: 0, withComputers: 0, withDaybreak: 0, withAliens: 0 };
  private readonly memory: Sample[] = [];
  private readonly queue: PQueue;
  private readonly machineFaults: Record<string, number> = {};
  private readonly running = new Set<TestGame>();
  private kills = 0;
  private outages = 0;

  constructor(
    private readonly options: SoakOptions,
    private readonly setup: Setup,
  ) {
    this.queue = new PQueue({ concurrency: options.atOnce, intervalCap: 1, interval: ARRIVAL_MS });
  }

  async toTheEnd(): Promise<SoakReport> {
    const { options, found, mix, memory } = this;
    const { sandbox, bot } = this.setup;
    const startedAt = Date.now();
    const random = seededRandom(options.seed);
    const plans = Array.from({ length: options.games }, () => planGame(random));
    const stalls = monitorEventLoopDelay();
    stalls.enable();
    sandbox.faults.everything(FAULT_CHANCE);
    sandbox.faults.add(
      { kind: 'voiceServerFirst', chance: VOICE_FAULT_CHANCE },
      { kind: 'slowVoiceMove', chance: VOICE_FAULT_CHANCE },
      { kind: 'botCommitsFirst', chance: VOICE_FAULT_CHANCE },
      { kind: 'replayBeforeResumed', chance: VOICE_FAULT_CHANCE },
      { kind: 'changeVoiceServer', chance: VOICE_FAULT_CHANCE / 3 },
    );
    await Promise.all([
      ...plans.map((plan, index) => this.queue.add(() => this.play(plan, index))),
      this.disturb(random),
    ]);
    stalls.disable();
    const { faults, interactions, missed, rejectedBodies } = sandbox.counters;
    return {
      ...options,
      seconds: Math.round((Date.now() - startedAt) / 1000),
      loadPerCore: Number(((loadavg()[1] ?? 0) / availableParallelism()).toFixed(1)),
      sandboxStallMs: Math.round(stalls.max / 1e6),
      ...found,
      mix,
      kills: this.kills,
      faults: { ...faults, ...this.machineFaults },
      clicks: interactions,
      late: missed,
      invalidRequests: rejectedBodies.length,
      loggedErrors: bot.loggedErrors,
      memory,
    };
  }

  private get ended(): number {
    return this.found.finished + this.found.void + this.found.stuck + this.found.wrong;
  }

  private async play(plan: Plan, index: number): Promise<void> {
    const { sandbox, reader, note } = this.setup;
    const game = new TestGame(sandbox, plan);
    this.running.add(game);
    const finding = await playAndCheck(game, reader);
    this.running.delete(game);
    this.found[finding.kind]++;
    if (finding.kind === 'finished') {
      const { seats = [], center = [] } = finding.record ?? {};
      this.mix.withDaybreak += Number([...seats, ...center].some((role) => ROLES[role].box !== 'base'));
      this.mix.withAliens += Number(usesAlienRules([...seats, ...center]));
      this.mix.narrated += Number(game.guild.channels.some(({ audio }) => audio.packets > 0));
      this.mix.withComputers += Number(seats.length > game.users.length);
    } else if (finding.kind !== 'void')
      note(`Game ${index} is ${finding.kind}.\n${JSON.stringify(plan)}\n${finding.why}`);
    game.guild.drop();
    sandbox.requests.length = 0;
  }

  /** From 0 to 1. Starts count as well as ends, so that it also moves evenly when all games run at once. */
  private get progress(): number {
    return (this.ended + this.queue.pending / 2) / this.options.games;
  }

  /** Kills the bot, cuts it off, troubles its machine and samples its memory, one at a time, until the last game has ended. */
  private async disturb(random: Random): Promise<void> {
    const { games, kills = Math.max(FEWEST_KILLS, Math.round(games / GAMES_PER_KILL)) } = this.options;
    const { bot } = this.setup;
    const outages = Math.max(FEWEST_OUTAGES, Math.round(games / GAMES_PER_OUTAGE));
    let faults = 0;
    let nextFaultAt = 0;
    let nextSampleAt = 0;
    while (this.ended < games) {
      if (this.kills < kills && this.progress >= (this.kills + 1) / (kills + 1)) {
        await this.killAndRestart(kills, random);
      } else if (this.outages < outages && this.ended / games >= this.outages / outages && this.isSomeoneVoting) {
        await this.cutGateway();
      } else if (this.ended >= nextSampleAt) {
        nextSampleAt = this.ended + games / SAMPLES;
        await this.sample();
      } else if (performance.now() >= nextFaultAt) {
        tally(this.machineFaults, await at(MACHINE_FAULTS, faults++ % MACHINE_FAULTS.length)(bot, random));
        nextFaultAt = performance.now() + MACHINE_FAULT_GAP_MS.least + random(MACHINE_FAULT_GAP_MS.spread);
      }
      await sleep(ARRIVAL_MS);
    }
    await this.sample();
  }

  private async killAndRestart(kills: number, random: Random): Promise<void> {
    const { bot, note } = this.setup;
    if (performance.now() - bot.clockJumpedAt < CLOCK_NOTICED_MS)
      for (const game of this.running) game.mayBeVoid = true;
    note(`Kill ${this.kills + 1} of ${kills}, with ${this.ended} games ended and ${this.queue.pending} running`);
    tally(this.machineFaults, await at(KILLS, this.kills++ % KILLS.length)(bot, random));
  }

  private get isSomeoneVoting(): boolean {
    return [...this.running].some(({ channel }) => menusFor(tableIn(channel), 'vote').length > 0);
  }

  /** For longer than a whole vote. */
  private async cutGateway(): Promise<void> {
    const silent = this.outages++ % 2 === 0;
    const restore = this.setup.sandbox.gateway.goDown({ silent });
    await sleep(OUTAGE_MS);
    restore();
    tally(this.machineFaults, silent ? 'silentGatewayOutage' : 'gatewayOutage');
  }

  private async sample(): Promise<void> {
    const sample = {
      ended: this.ended,
      running: this.queue.pending,
      kills: this.kills,
      ...(await this.setup.bot.memory()),
    };
    this.memory.push(sample);
    this.setup.note(
      `${sample.ended} games ended, ${sample.running} running, ${this.setup.sandbox.counters.missed.bot} clicks late, heap ${sample.heapMb} MB`,
    );
  }
}
