import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import type { Line } from '../../src/i18n/spoken.js';
import { runFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { loudnessOf, rawSamples, samplesOf } from '../../src/voice/packs/sound.js';
import { readClip } from '../../src/voice/playback/ogg.js';

/** The message completes "The clip ...". */
export class BadClip extends Error {}

/** Throws a BadClip if the file is out of bounds. */
export type ClipCheck = (file: string) => Promise<void>;

const FRAMES_PER_SECOND = 50;
const SAMPLES_PER_FRAME = 960;
/** A decoder skips this many samples at the start. */
const PRE_SKIP = 312;

/** Writes the clip only if it passes, and otherwise leaves the file as it was. */
export async function writeChecked(file: string, clip: Buffer, check: ClipCheck): Promise<void> {
  const draft = `${file}.part`;
  try {
    await writeFile(draft, clip);
    await check(draft);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Discord is sent the packets as they are, so they must be Opus at 48 kHz, in stereo, in 20 ms frames. */
export async function checkFormat(file: string): Promise<void> {
  try {
    readClip(file);
  } catch (error) {
    throw new BadClip(`is ${(error as Error).message}`);
  }
  const bytes = await readFile(file);
  const head = bytes.subarray(bytes.indexOf('OpusHead'));
  if (head[9] !== 2 || head.readUInt32LE(12) !== 48_000) throw new BadClip('is not in stereo at 48 kHz');
}

export async function checkLine(ffmpeg: string, line: Line, file: string): Promise<void> {
  await checkFormat(file);
  const longest = longestSeconds(line);
  const seconds = readClip(file).length / FRAMES_PER_SECOND;
  if (seconds > longest) throw new BadClip(`takes ${seconds} s, and may take ${longest} s`);
  await checkLoudness(ffmpeg, file, -16, 1);
}

/** The night waits for each of its lines. */
function longestSeconds(line: Line): number {
  if (line.startsWith('sleep.')) return 2;
  if (line === 'at-once.open') return 4;
  return /^(short|at-once)\./.test(line) ? 2.5 : 7;
}

export async function checkAmbience(ffmpeg: string, file: string): Promise<void> {
  await checkFormat(file);
  await checkLoudness(ffmpeg, file, -32, 0.5);
  await checkSeam(ffmpeg, file);
}

async function checkLoudness(ffmpeg: string, file: string, goal: number, tolerance: number): Promise<void> {
  const lufs = await loudnessOf(ffmpeg, await readFile(file));
  if (Math.abs(lufs - goal) > tolerance) throw new BadClip(`is at ${lufs} LUFS, not within ${tolerance} of ${goal}`);
}

/** Where a loop's last packet meets its first, it must be no quieter and no rougher than in the half second around. */
async function checkSeam(ffmpeg: string, file: string): Promise<void> {
  const lap = readClip(file).length * SAMPLES_PER_FRAME;
  const twice = await runFfmpeg(ffmpeg, ['-stream_loop', '1', '-i', file, '-c', 'copy', '-f', 'nut', '-']);
  const samples = samplesOf((await runFfmpeg(ffmpeg, ['-i', '-', ...rawSamples(1), '-'], twice.output)).output);
  if (samples.length < 2 * lap - PRE_SKIP) throw new BadClip('loses samples when it loops');

  const windows = (from: number, to: number): Float32Array[] =>
    Array.from({ length: (to - from) / 120 }, (_, index) => samples.subarray(from + index * 120).subarray(0, 240));
  const level = (window: Float32Array): number => Math.hypot(...window);
  const jump = (window: Float32Array): number =>
    Math.max(...window.map((sample, index) => Math.abs(sample - (window[index - 1] ?? sample))));
  // The packets meet PRE_SKIP samples before the lap ends.
  const seam = windows(lap - 720, lap + 360);
  const around = [...windows(lap - 24_000, lap - 1920), ...windows(lap + 1920, lap + 24_000)];
  if (Math.max(...seam.map(jump)) >= Math.max(...around.map(jump))) throw new BadClip('clicks where it loops');
  if (Math.min(...seam.map(level)) <= Math.min(...around.map(level))) throw new BadClip('dips where it loops');
}
