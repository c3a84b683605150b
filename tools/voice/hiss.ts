import type { Synthesis } from '../../src/voice/packs/master.js';

const OPENS_VOICELESS = /^[ptkfsʃʧxθh]/;
/** In Portuguese a last `y` after these is whispered. */
const ENDS_VOICELESS = /[ptkfszʃʧʤθ]y?[.:!?]?$/;

const WINDOWS_PER_SECOND = 100;
/** A voiced sound changes little from one sample to the next, for its energy. A hiss changes about as much as its energy. */
const ROUGHEST_VOICE = 0.2;
const QUIETEST_VOICE = 10 ** -3;

/** Silences what comes before the first voiced sound and after the last, unless the phonemes have a voiceless sound there. */
export function withoutHiss({ samples, rate }: Synthesis, phonemes: string): Synthesis {
  const size = rate / WINDOWS_PER_SECOND;
  const windows = Array.from({ length: Math.floor(samples.length / size) }, (_, index) =>
    measure(samples.subarray(index * size, (index + 1) * size)),
  );
  const floor = QUIETEST_VOICE * Math.max(...windows.map(({ energy }) => energy));
  const voiced = windows.map(({ energy, change }) => energy > floor && change < ROUGHEST_VOICE * energy);
  const start = OPENS_VOICELESS.test(phonemes) ? -Infinity : voiced.indexOf(true) * size;
  const end = ENDS_VOICELESS.test(phonemes) ? Infinity : (voiced.lastIndexOf(true) + 2) * size;
  const gainAt = (index: number): number => Math.max(0, Math.min(1, (index - start) / size, (end - index) / size));
  return { samples: samples.map((sample, index) => sample * gainAt(index)), rate };
}

function measure(window: Float32Array): { energy: number; change: number } {
  return {
    energy: window.reduce((sum, sample) => sum + sample ** 2, 0),
    change: window.reduce((sum, sample, index) => sum + (sample - (window[index - 1] ?? sample)) ** 2, 0),
  };
}
