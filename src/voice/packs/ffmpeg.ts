import { spawn, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { buffer, text } from 'node:stream/consumers';
import { Failure } from '../../lib/failure.js';

const PROBE_TIMEOUT_MS = 10_000;
const RUN_TIMEOUT_MS = 120_000;

const HOW_TO_GET_FFMPEG = `Install it, then run this again:
  Debian, Ubuntu   sudo apt install ffmpeg
  macOS            brew install ffmpeg
  Windows          winget install Gyan.FFmpeg
If it is installed outside PATH, set FFMPEG_BIN to the program's file.`;

/** The first FFmpeg that runs: FFMPEG_BIN, the ffmpeg-static package, then PATH. Playing clips never needs one. */
export function findFfmpeg(ffmpegBin: string | undefined = process.env.FFMPEG_BIN): string | undefined {
  return [ffmpegBin, packagedFfmpeg(), 'ffmpeg'].find(
    (program) => program && ask(program, '-version').startsWith('ffmpeg version'),
  );
}

/** An FFmpeg that can make clips, or a Failure that says how to get one. */
export function requireFfmpeg(ffmpegBin?: string): string {
  const ffmpeg = findFfmpeg(ffmpegBin);
  if (ffmpeg === undefined)
    throw new Failure(`FFmpeg is needed to make clips, and none was found. ${HOW_TO_GET_FFMPEG}`);
  if (!ask(ffmpeg, '-encoders').includes('libopus')) {
    throw new Failure(`An FFmpeg with libopus is needed to make clips, and "${ffmpeg}" lacks it. ${HOW_TO_GET_FFMPEG}`);
  }
  return ffmpeg;
}

function packagedFfmpeg(): string | undefined {
  try {
    const path: unknown = createRequire(import.meta.url)('ffmpeg-static');
    return typeof path === 'string' ? path : undefined;
  } catch {
    // npm drops this optional package where its download fails.
    return undefined;
  }
}

function ask(program: string, option: string): string {
  const { status, stdout } = spawnSync(program, [option], { encoding: 'utf8', timeout: PROBE_TIMEOUT_MS });
  return status === 0 ? stdout : '';
}

export class FfmpegError extends Error {}

export interface FfmpegResult {
  readonly output: Buffer;
  readonly log: string;
}

export async function runFfmpeg(ffmpeg: string, args: readonly string[], input?: Uint8Array): Promise<FfmpegResult> {
  const child = spawn(ffmpeg, ['-hide_banner', '-nostdin', '-nostats', ...args], { timeout: RUN_TIMEOUT_MS });
  // FFmpeg may stop reading early, and then its exit status tells why.
  child.stdin.on('error', () => {}).end(input);
  const exit = new Promise<number | null>((resolve, reject) => child.on('error', reject).on('close', resolve));
  const [output, log, status] = await Promise.all([buffer(child.stdout), text(child.stderr), exit]);
  if (status !== 0) throw new FfmpegError(`FFmpeg failed: ${log.trim().split(/\r?\n/).slice(-2).join(' ')}`);
  return { output, log };
}
