import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { BotProcess } from '../../src/cli/demo/bot-process.js';
import { tally } from '../../src/sandbox/counters.js';
import type { Sandbox } from '../../src/sandbox/index.js';
import { changeSystem, INSPECTED, inspectorUrlIn, memoryOf, type Memory } from './inspector.js';
import type { SystemState } from './preload.js';

/** What the bot is told it may send when the sandbox counts nothing. */
const UNLIMITED_REQUESTS_PER_SECOND = '1000';

const OPEN_FILES = 256;

const SOUND_SYSTEM: SystemState = { clockOffsetMs: 0, logError: null };

/** One process after another, on one database. */
export class BotUnderTest {
  readonly databaseFile: string;
  readonly databaseUrl: string;
  readonly loggedErrors: Record<string, number> = {};
  /** Rejects if a process exits without being killed. */
  readonly crashed: Promise<never>;
  /** What the running process finds of its machine. */
  system = SOUND_SYSTEM;
  /** When its clock was last set forward, on the clock of `performance.now()`. */
  clockJumpedAt = -Infinity;
  private readonly preload: string;
  private crash: (error: Error) => void = () => undefined;
  private bot: BotProcess | undefined;
  private inspectorUrl = '';

  constructor(
    private readonly sandbox: Sandbox,
    private readonly directory: string,
  ) {
    this.databaseFile = join(directory, 'locutor.db');
    this.databaseUrl = `file:${this.databaseFile}`;
    this.preload = join(directory, 'preload.mjs');
    buildSync({ entryPoints: [fileURLToPath(new URL('preload.ts', import.meta.url))], outfile: this.preload });
    this.crashed = new Promise((_, reject) => (this.crash = reject));
    this.crashed.catch(() => undefined);
  }

  /** The machine's clock outlives a process, unless the machine boots with another. */
  start(clockOffsetMs: number = this.system.clockOffsetMs): Promise<void> {
    const { sandbox, directory } = this;
    const limit = sandbox.settings.rateLimits
      ? undefined
      : { DISCORD_REQUESTS_PER_SECOND: UNLIMITED_REQUESTS_PER_SECOND };
    const env = { DATABASE_URL: this.databaseUrl, SOAK_CLOCK_OFFSET_MS: String(clockOffsetMs), ...limit };
    const bot = new BotProcess(sandbox, {
      directory,
      env,
      openFiles: OPEN_FILES,
      nodeArguments: [INSPECTED, `--import=${pathToFileURL(this.preload).href}`],
      onLine: (line) => this.read(line),
    });
    this.bot = bot;
    this.system = { ...SOUND_SYSTEM, clockOffsetMs };
    void bot.exited.then((status) => {
      if (this.bot === bot) this.crash(new Error(`The bot exited with status ${status}:\n${bot.output.join('\n')}`));
    });
    return bot.ready;
  }

  async kill(): Promise<void> {
    const { bot } = this;
    this.bot = undefined;
    await bot?.stop('SIGKILL');
  }

  memory(): Promise<Memory> {
    return memoryOf(this.inspectorUrl);
  }

  changeSystem(change: Partial<SystemState>): Promise<void> {
    if ((change.clockOffsetMs ?? -Infinity) > this.system.clockOffsetMs) this.clockJumpedAt = performance.now();
    this.system = { ...this.system, ...change };
    return changeSystem(this.inspectorUrl, change);
  }

  private read(line: string): void {
    this.inspectorUrl = inspectorUrlIn(line) ?? this.inspectorUrl;
    if (!line.startsWith('{"level":"error"')) return;
    const { msg, err } = JSON.parse(line) as { msg: string; err?: { message?: string } };
    tally(this.loggedErrors, err?.message ? `${msg} (${err.message})` : msg);
  }
}
