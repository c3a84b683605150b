import { seededRandom } from '../../src/lib/seeded-random.js';
import { SAMPLE_RATE } from '../../src/voice/packs/sound.js';

/** The amplitude at a time in seconds. */
export type Wave = (time: number) => number;

export const sine = (hertz: number, time: number): number => Math.sin(2 * Math.PI * hertz * time);

/** A stereo sound under construction. What runs past its end comes back at its start, so a loop has no seam. */
export class Track {
  /** Left and right, interleaved. */
  readonly samples: Float32Array;

  constructor(readonly seconds: number) {
    this.samples = new Float32Array(2 * Math.round(seconds * SAMPLE_RATE));
  }

  /** `pan` goes from 0 (left) to 1 (right). */
  add(wave: Wave, start: number, seconds: number, gain: number, pan: number = 0.5): void {
    const { samples } = this;
    const [left, right] = [Math.cos((pan * Math.PI) / 2), Math.sin((pan * Math.PI) / 2)];
    for (let index = 0; index < Math.round(seconds * SAMPLE_RATE); index++) {
      const value = gain * wave(index / SAMPLE_RATE);
      const place = (2 * (Math.round(start * SAMPLE_RATE) + index)) % samples.length;
      samples[place] = (samples[place] ?? 0) + left * value;
      samples[place + 1] = (samples[place + 1] ?? 0) + right * value;
    }
  }
}

/** Noise through a resonant band filter whose pitch moves. If `hertz` repeats after `seconds`, so does the noise. */
export function bandNoise(seed: number, seconds: number, hertz: Wave, damping: number): Wave {
  const random = seededRandom(seed);
  const white = Float32Array.from({ length: seconds * SAMPLE_RATE }, () => random(2001) / 1000 - 1);
  let low = 0;
  let band = 0;
  const filter = (sample: number, index: number): number => {
    const tuning = (2 * Math.PI * hertz(index / SAMPLE_RATE)) / SAMPLE_RATE;
    low += tuning * band;
    band += tuning * (sample - low - damping * band);
    return band;
  };
  // A first lap leaves the filter in the state that it will have at the end.
  white.forEach(filter);
  const filtered = white.map(filter);
  return (time) => filtered[Math.round(time * SAMPLE_RATE)] ?? 0;
}

type Overtone = readonly [ratio: number, level: number];

const ATTACK_SECONDS = 0.004;

/** Something struck, which has died away after `seconds`. The higher overtones go first. */
function struck(overtones: readonly Overtone[], hertz: number, seconds: number, time: number): number {
  const ringing = overtones.reduce(
    (sum, [ratio, level]) =>
      sum + level * sine(hertz * ratio, time) * Math.exp((-3 * time * Math.sqrt(ratio)) / seconds),
    0,
  );
  return ringing * Math.min(1, time / ATTACK_SECONDS) * Math.max(0, 1 - time / seconds);
}

/** The modes of a round skin. A phone's speaker plays the upper ones only. */
const SKIN: readonly Overtone[] = [
  [1, 1],
  [1.59, 0.55],
  [2.14, 0.4],
  [2.65, 0.28],
  [3.6, 0.16],
  [5.1, 0.08],
];
const BRONZE: readonly Overtone[] = [
  [1, 1],
  [2, 0.45],
  [3.01, 0.22],
  [4.17, 0.12],
  [5.43, 0.06],
];

export function drum(hertz: number, seconds: number): Wave {
  // Time runs fast at first: a skin just hit is tighter, and so higher.
  return (time) => struck(SKIN, hertz, seconds, time + 0.01 * (1 - Math.exp(-30 * time)));
}

export function bell(hertz: number, seconds: number): Wave {
  return (time) => struck(BRONZE, hertz, seconds, time);
}

const PULSE_SECONDS = 0.034;
export const CHIRP_SECONDS = 4 * PULSE_SECONDS;

export function chirp(hertz: number): Wave {
  return (time) => sine(hertz, time) * sine(0.5 / PULSE_SECONDS, time) ** 4 * sine(0.5 / CHIRP_SECONDS, time);
}
