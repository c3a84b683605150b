import { setMaxListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../../lib/failure.js';
import { Sandbox, type Channel, type Guild, type SandboxOptions } from '../../sandbox/index.js';
import { BotProcess } from './bot-process.js';
import type { DemoWords } from './words.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const STOP_MS = 10_000;
const LAST_LOG_LINES = 15;

/** One server with a text and a voice channel, and the real bot in it. */
export interface DemoServer {
  readonly sandbox: Sandbox;
  readonly guild: Guild;
  readonly channel: Channel;
  readonly room: Channel;
  /** Fires when the demo ends, for whatever reason. */
  readonly closing: AbortSignal;
}

export class Interrupted extends Failure {
  constructor(signal: (typeof STOP_SIGNALS)[number]) {
    super('The demo was stopped.', 128 + constants.signals[signal]);
  }
}

/** However `use` ends, Ctrl+C included, the bot is stopped and its folder removed. */
export async function withDemoServer(
  words: DemoWords,
  options: SandboxOptions,
  use: (server: DemoServer) => Promise<void>,
): Promise<void> {
  const closer = new AbortController();
  // Every test player waits on it.
  setMaxListeners(Infinity, closer.signal);
  const closed = new Promise<unknown>((resolve) =>
    closer.signal.addEventListener('abort', () => resolve(closer.signal.reason)),
  );
  const interrupt = (signal: (typeof STOP_SIGNALS)[number]): void => closer.abort(new Interrupted(signal));
  const unlessClosed = (work: Promise<void>): Promise<void> =>
    Promise.race([work, closed.then((reason) => Promise.reject(reason as Error))]);
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);

  const sandbox = await Sandbox.start({ ...options, botName: 'Locutor' });
  let directory: string | undefined;
  let bot: BotProcess | undefined;
  try {
    directory = await mkdtemp(join(tmpdir(), 'locutor-demo-'));
    const guild = sandbox.addGuild({ name: words.server, locale: words.locale });
    const channel = guild.addTextChannel({ name: words.channel });
    const room = guild.addVoiceChannel({ name: words.room });
    bot = new BotProcess(sandbox, { directory });
    const { output, exited, ready } = bot;
    void exited.then(() =>
      closer.abort(new Failure(['The bot stopped. Its last lines:', ...output.slice(-LAST_LOG_LINES)].join('\n'))),
    );
    await unlessClosed(ready);
    await unlessClosed(use({ sandbox, guild, channel, room, closing: closer.signal }));
  } finally {
    closer.abort();
    const deadline = setTimeout(() => bot?.child.kill('SIGKILL'), STOP_MS);
    await bot?.stop();
    clearTimeout(deadline);
    await sandbox.stop();
    if (directory) await rm(directory, { recursive: true, force: true, maxRetries: 3 });
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
