import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageFile } from '../../lib/package-files.js';
import type { Sandbox } from '../../sandbox/index.js';

const READY_LINE = 'Locutor is ready';
const KEPT_LINES = 200;
/** Of the caller's environment, only what any program needs: a real token or database must never reach this bot. */
const INHERITED = ['PATH', 'Path', 'HOME', 'USERPROFILE', 'SystemRoot', 'TMPDIR', 'TEMP', 'TMP'];

export interface BotProcessOptions {
  /** A folder of its own, for its database. It also keeps the bot from reading the caller's `.env`. */
  readonly directory: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly nodeArguments?: readonly string[];
  /** The start file of another installation. */
  readonly startFile?: string;
  /** A hard limit on its open files, where there is a POSIX shell to set one. */
  readonly openFiles?: number;
  readonly onLine?: (line: string) => void;
}

/** `locutor start`, unmodified, in a process of its own and connected to a sandbox. */
export class BotProcess {
  readonly child: ChildProcess;
  /** The last lines that it printed. */
  readonly output: string[] = [];
  /** Its exit status, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  readonly ready: Promise<void>;

  constructor(sandbox: Sandbox, options: BotProcessOptions) {
    const { directory, env, nodeArguments = [], startFile = packageFile('index.js'), openFiles, onLine } = options;
    const limiting =
      openFiles && process.platform !== 'win32' ? ['sh', '-c', `ulimit -n ${openFiles} && exec "$@"`, 'sh'] : [];
    const [program, ...args] = [...limiting, process.execPath, ...nodeArguments, startFile];
    const child = spawn(program, args, {
      cwd: directory,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
        DATABASE_URL: `file:${join(directory, 'locutor.db')}`,
        ...env,
        DISCORD_TOKEN: sandbox.token,
        DISCORD_API_URL: sandbox.apiUrl,
        NODE_EXTRA_CA_CERTS: sandbox.certificateFile,
      },
    });
    this.child = child;
    this.exited = once(child, 'close').then(() => child.exitCode);
    this.ready = new Promise((resolve, reject) => {
      const read = (line: string): void => {
        if (this.output.push(line) > KEPT_LINES) this.output.shift();
        if (line.includes(READY_LINE)) resolve();
        onLine?.(line);
      };
      for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', read);
      this.exited.then(
        () => reject(new Error(`The bot exited before it was ready:\n${this.output.join('\n')}`)),
        reject,
      );
    });
    // A bot that is killed on purpose while it starts has nobody waiting for it.
    this.ready.catch(() => undefined);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
