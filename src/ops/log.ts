import { createRequire } from 'node:module';
import { type DestinationStream, type LogFn, type Logger, pino } from 'pino';
import { LogOutput } from './log-output.js';
import { redact, safeError } from './redact.js';
import type { LogLevel } from './settings-schema.js';

const MAX_DEPTH = 8;

export interface LogSettings {
  readonly logLevel: LogLevel;
  readonly token?: string;
}

export interface ProcessLog {
  readonly log: Logger;
  readonly output: LogOutput;
}

/** The process's own log: readable on a terminal, and one JSON object a line elsewhere. */
export function openLog(settings: LogSettings, to: { fd: number; isTTY?: boolean } = process.stdout): ProcessLog {
  const output = new LogOutput(to.fd);
  const format = to.isTTY ? terminalFormat() : (line: string) => line;
  const log = createLog(settings, { write: (line) => output.write(format(line)) });
  output.on('caughtUp', (dropped) => {
    if (dropped > 0)
      log.error({ dropped }, `Dropped ${dropped} lines of this log: its disk was full, or its reader stalled.`);
  });
  return { log, output };
}

function terminalFormat(): (line: string) => string {
  const { prettyFactory } = createRequire(import.meta.url)('pino-pretty') as typeof import('pino-pretty');
  return prettyFactory({ singleLine: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' });
}

function withSafeErrors(value: unknown, depth = 0): unknown {
  if (value instanceof Error) return safeError(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth === MAX_DEPTH) return '[too deep]';
  if (Array.isArray(value)) return value.map((item) => withSafeErrors(item, depth + 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withSafeErrors(item, depth + 1)]));
}

export function createLog({ logLevel, token }: LogSettings, stream: DestinationStream): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // Replaces pino's own serialiser, which copies every field of an error.
      serializers: { err: withSafeErrors },
      hooks: {
        logMethod([first, ...rest], write) {
          const args = [first instanceof Error ? { err: first } : first, ...rest].map((arg) => withSafeErrors(arg));
          write.apply(this, args as Parameters<LogFn>);
        },
        streamWrite: (line) => redact(line, token),
      },
    },
    stream,
  );
}
