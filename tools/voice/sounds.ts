import { packageFile } from '../../src/lib/package-files.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { requireFfmpeg, runFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { bytesOf, loudnessOf, oggOpus, rawSamples } from '../../src/voice/packs/sound.js';
import { checkAmbience, checkFormat, writeChecked } from './clip-checks.js';
import { bandNoise, bell, chirp, CHIRP_SECONDS, drum, sine, Track, type Wave } from './synth.js';

const LOOP_SECONDS = 20;
const FRAMES_PER_SECOND = 50;
const AMBIENCE_LUFS = -32;
const CUE_LUFS = -20;
const KILOBITS_PER_SECOND = 64;

/** Swings between -1 and 1 a whole number of times in a loop. */
const sway = (times: number, time: number): number => sine(times / LOOP_SECONDS, time);

function addWind(night: Track): void {
  for (const side of [0, 1]) {
    const gust: Wave = (time) => 0.6 * sway(2, time + side * 0.7) + 0.4 * sway(5, time + 1 + side * 0.4);
    const rush = bandNoise(1 + side, LOOP_SECONDS, (time) => 330 + 120 * gust(time), 1.1);
    const whistle = bandNoise(3 + side, LOOP_SECONDS, (time) => 720 + 190 * gust(time), 0.07);
    const wind: Wave = (time) => rush(time) * (1 + 0.35 * gust(time)) + 0.06 * whistle(time) * (1 + gust(time));
    night.add(wind, 0, LOOP_SECONDS, 1, side);
  }
}

function addCrickets(night: Track): void {
  const random = seededRandom(5);
  const crickets = [
    { hertz: 4300, chirps: 31, gain: 0.16, pan: 0.2 },
    { hertz: 4750, chirps: 23, gain: 0.11, pan: 0.85 },
    { hertz: 3850, chirps: 43, gain: 0.06, pan: 0.55 },
  ];
  for (const { hertz, chirps, gain, pan } of crickets) {
    for (let count = 0; count < chirps; count++) {
      const start = ((count + pan + random(15) / 100) * LOOP_SECONDS) / chirps;
      night.add(chirp(hertz + random(40)), start, CHIRP_SECONDS, gain * (0.7 + random(30) / 100), pan);
    }
  }
}

function addHeartbeat(night: Track): void {
  const beats = 12;
  for (let beat = 0; beat < beats; beat++) {
    // The loop's first half second is free of beats: the mixer jumps there for each line.
    const start = ((beat + 0.4) * LOOP_SECONDS) / beats;
    night.add(drum(110, 0.6), start, 0.6, beat % 4 === 0 ? 0.4 : 0.3);
    night.add(drum(98, 0.7), start + 0.33, 0.7, 0.2);
  }
}

function ambience(): Track {
  const night = new Track(LOOP_SECONDS);
  addWind(night);
  addCrickets(night);
  addHeartbeat(night);
  return night;
}

/** A major chord, rising, on small bells. */
function dawnCue(): Track {
  const cue = new Track(1.5);
  [523.25, 659.25, 783.99, 1046.5].forEach((hertz, note) => {
    const start = note * 0.14;
    cue.add(bell(hertz, cue.seconds - start), start, cue.seconds - start, 0.2, 0.3 + note * 0.13);
  });
  return cue;
}

/** Three drumbeats and the village bell. */
function voteCue(): Track {
  const cue = new Track(1.5);
  for (const start of [0, 0.2, 0.4]) cue.add(drum(123, 0.5), start, 0.5, 0.2 + start / 4);
  cue.add(bell(293.66, 1.1), 0.4, 1.1, 0.3);
  return cue;
}

const ffmpeg = requireFfmpeg();

async function encode({ samples }: Track, lufs: number, laps: number = 1): Promise<Buffer> {
  const sound = bytesOf(samples);
  const gain = lufs - (await loudnessOf(ffmpeg, sound, rawSamples(2)));
  const args = [
    ...rawSamples(2),
    '-i',
    'pipe:0',
    '-af',
    `volume=${gain.toFixed(2)}dB`,
    ...oggOpus(KILOBITS_PER_SECOND),
  ];
  return (await runFfmpeg(ffmpeg, [...args, 'pipe:1'], Buffer.concat(Array<Uint8Array>(laps).fill(sound)))).output;
}

/** An encoder starts and ends in silence. So it gets three laps, and the packets of the middle one are kept. */
async function encodeLoop(loop: Track, lufs: number): Promise<Buffer> {
  const args = ['-i', 'pipe:0', '-ss', String(loop.seconds), '-frames:a', String(loop.seconds * FRAMES_PER_SECOND)];
  // The packets are timed as an encoder's are: 960 samples each, starting one look-ahead early.
  const copy = [
    '-c:a',
    'copy',
    '-bsf:a',
    'setts=ts=N*960-312',
    '-map_metadata',
    '-1',
    '-fflags',
    '+bitexact',
    '-f',
    'ogg',
    'pipe:1',
  ];
  return (await runFfmpeg(ffmpeg, [...args, ...copy], await encode(loop, lufs, 3))).output;
}

const loop = await encodeLoop(ambience(), AMBIENCE_LUFS);
await writeChecked(packageFile('audio', 'ambience.ogg'), loop, (file) => checkAmbience(ffmpeg, file));
await writeChecked(packageFile('audio', 'cue-dawn.ogg'), await encode(dawnCue(), CUE_LUFS), checkFormat);
await writeChecked(packageFile('audio', 'cue-vote.ogg'), await encode(voteCue(), CUE_LUFS), checkFormat);
