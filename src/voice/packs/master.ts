import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { endsMidPage } from '../playback/ogg.js';
import { FfmpegError, runFfmpeg } from './ffmpeg.js';
import { bytesOf, loudnessOf, oggOpus, rawSamples, SAMPLE_RATE, samplesOf } from './sound.js';

const SPEECH_LUFS = -16;
/** Of speech, once the silence around it is trimmed. A game waits for each line. */
export const LONGEST_LINE_SECONDS = 15;
const LONGEST_RECORDING_SECONDS = 60;

const LOUDNESS_TOLERANCE = 0.4;
const LOUDNESS_PASSES = 5;
const PEAK_LIMIT = 0.8;
const KILOBITS_PER_SECOND = 48;

const WINDOW = SAMPLE_RATE / 100;
/** A recording whose loudest 10 ms are below this holds only the noise of the room. */
const SILENT_DB = -50;
const SPEECH_RANGE_DB = 35;
const ABOVE_NOISE_DB = 6;
/** Kept before the first sound, so that a soft consonant survives, and after the last. */
const MARGIN = 0.08 * SAMPLE_RATE;
/** R 128 measures nothing shorter than 400 ms. */
const SHORTEST_CLIP = 0.5 * SAMPLE_RATE;

/** FFmpeg decodes what it can of a damaged file and succeeds, so only its log tells. */
const DAMAGED =
  /Packet corrupt|Error while decoding|Decoding error|filesize and duration do not match|File ended prematurely/;
/** A wav that was written as a stream looks cut short, and is whole. */
const LENGTH_UNSTATED = /Ignoring maximum wav data size/;

/** These name other files, whose sound must not end up in a pack. */
const PLAYLIST = /^Input #0, (concat|hls|dash|imf)\b/m;
const OGG = /^Input #0, ogg\b/m;
const LARGEST_OGG_PAGE = 65_307;

/** The message completes "The file ...". */
export class BadRecording extends Error {}

export interface Synthesis {
  readonly samples: Float32Array;
  readonly rate: number;
}

/** Turns a recording (a file's path) or a synthesis into a clip: trimmed, levelled, and encoded as Ogg Opus. */
export async function master(ffmpeg: string, source: string | Synthesis): Promise<Buffer> {
  const speech = trim(await decode(ffmpeg, source));
  const seconds = speech.length / SAMPLE_RATE;
  if (seconds > LONGEST_LINE_SECONDS) throw tooLong(`${seconds.toFixed(1)} s`);

  // The second channel will add 3 LU. The limiter and the codec take some away, so the clip itself is measured.
  let gain = SPEECH_LUFS - 3 - (await loudnessOf(ffmpeg, bytesOf(speech), rawSamples(1)));
  for (let pass = 0; pass < LOUDNESS_PASSES; pass++) {
    const clip = await encode(ffmpeg, speech, gain);
    const shortfall = SPEECH_LUFS - (await loudnessOf(ffmpeg, clip));
    if (Math.abs(shortfall) <= LOUDNESS_TOLERANCE) return clip;
    // Each decibel that the limiter has to hold back yields less than the one before.
    gain += shortfall * (1 + pass / 2);
  }
  throw new BadRecording('holds clicks or noise, but no speech that could be made loud enough');
}

function tooLong(length: string): BadRecording {
  return new BadRecording(`is too long: ${length}, and a line may take ${LONGEST_LINE_SECONDS} s`);
}

async function decode(ffmpeg: string, source: string | Synthesis): Promise<Float32Array> {
  const [from, input] =
    typeof source === 'string'
      ? [['-protocol_whitelist', 'file', '-i', `file:${resolve(source)}`], undefined]
      : [[...rawSamples(1, source.rate), '-i', 'pipe:0'], bytesOf(source.samples)];
  const to = ['-vn', '-t', String(LONGEST_RECORDING_SECONDS + 1), '-af', 'highpass=f=70', ...rawSamples(1), 'pipe:1'];
  const { output, log } = await runFfmpeg(ffmpeg, [...from, ...to], input).catch((error: unknown) => {
    throw error instanceof FfmpegError ? new BadRecording('is corrupt, or is not audio', { cause: error }) : error;
  });
  if (PLAYLIST.test(log)) throw new BadRecording('is a playlist, not a recording');
  const samples = samplesOf(output);
  if (samples.length > LONGEST_RECORDING_SECONDS * SAMPLE_RATE) throw tooLong(`over ${LONGEST_RECORDING_SECONDS} s`);
  const isCut = typeof source === 'string' && OGG.test(log) && (await isCutOgg(source));
  if (isCut || (DAMAGED.test(log) && !LENGTH_UNSTATED.test(log))) throw new BadRecording('is corrupt or cut short');
  return samples;
}

/** FFmpeg says nothing of it. A missing end mark proves nothing, since a recorder may leave it out. */
async function isCutOgg(path: string): Promise<boolean> {
  const start = Math.max(0, (await stat(path)).size - LARGEST_OGG_PAGE);
  const end = await buffer(createReadStream(path, { start }));
  return endsMidPage(end.subarray(end.indexOf('OggS')));
}

function trim(samples: Float32Array): Float32Array {
  const levels = Array.from({ length: Math.floor(samples.length / WINDOW) }, (_, index) => {
    const window = samples.subarray(index * WINDOW, (index + 1) * WINDOW);
    return 10 * Math.log10(window.reduce((sum, sample) => sum + sample * sample, 0) / WINDOW);
  });
  const loudest = Math.max(...levels);
  if (!(loudest > SILENT_DB)) throw new BadRecording('is silent');

  // A phone in a living room has a noise floor well inside the range of speech.
  const noise = levels.toSorted((a, b) => a - b)[Math.floor(levels.length / 20)] ?? -Infinity;
  const threshold = Math.max(
    loudest - SPEECH_RANGE_DB,
    Math.min(noise + ABOVE_NOISE_DB, loudest - SPEECH_RANGE_DB / 2),
  );
  const isSpeech = (level: number): boolean => level >= threshold;
  const start = Math.max(0, levels.findIndex(isSpeech) * WINDOW - MARGIN);
  return samples.subarray(start, (levels.findLastIndex(isSpeech) + 1) * WINDOW + MARGIN);
}

async function encode(ffmpeg: string, speech: Float32Array, gain: number): Promise<Buffer> {
  const filters = [
    'afade=t=in:d=0.01',
    `afade=t=out:ss=${Math.max(0, speech.length - 2 * WINDOW)}:d=0.02`,
    `apad=whole_len=${SHORTEST_CLIP}`,
    `volume=${gain.toFixed(2)}dB`,
    `alimiter=limit=${PEAK_LIMIT}:level=false`,
    'pan=stereo|c0=c0|c1=c0',
  ];
  const args = [...rawSamples(1), '-i', 'pipe:0', '-af', filters.join(','), ...oggOpus(KILOBITS_PER_SECOND), 'pipe:1'];
  return (await runFfmpeg(ffmpeg, args, bytesOf(speech))).output;
}
