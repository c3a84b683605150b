import { asClip, loadOpus, SAMPLES_A_FRAME, SILENCE, type Clip, type Codec } from './opus.js';

/*
 * A line is mixed once, over the loop from ENTRY on, and ends in plain ambience so that the loop can carry on from
 * there. To get to ENTRY from wherever a game is in the loop, it plays a bridge: a short crossfade.
 */

/** The frame of the loop at which every mixed line starts. */
export const ENTRY = 10;
/** A bridge is this long, and one sets out from every frame that is a multiple of it. */
export const BRIDGE_FRAMES = 5;

const CHANNELS = 2;
const FRAME_SAMPLES = SAMPLES_A_FRAME * CHANNELS;
const FRAME_BYTES = FRAME_SAMPLES * Int16Array.BYTES_PER_ELEMENT;
/** The encoder's delay. Feeding it this far ahead keeps its frames in step with the loop's own. */
const LOOKAHEAD_SAMPLES = 312 * CHANNELS;
/** The encoder is fed these before the first frame that is kept. */
const WARM_UP_FRAMES = 2;
const TAIL_FRAMES = 3;
/** The last frame of a bridge is left pure. */
const FADE_SAMPLES = (BRIDGE_FRAMES - 1) * FRAME_SAMPLES;

/** Under a millisecond's work. One frame at a time costs more CPU, since the codec has left the cache by the next. */
const FRAMES_AT_ONCE = 5;

const SET_BITRATE = 4002;
const SET_COMPLEXITY = 4010;
const SET_SIGNAL = 4024;
const SET_PREDICTION_DISABLED = 4042;
const SIGNAL_MUSIC = 3002;

/** Writes the sound of a frame into `pcm`. It is called for each frame in order, the warm-up's negative ones first. */
type Fill = (frame: number, pcm: Int16Array) => void;

/** A clip that is encoded as it is first played, a few frames at a time, and kept for every game that plays it later. */
export class Mix {
  private packets: Buffer[] = [];
  /** Null once it is done, which frees the codecs. */
  private encoding: Iterator<Buffer, void> | null;

  constructor(
    readonly length: number,
    encoder: Codec,
    fill: Fill,
  ) {
    this.encoding = encode(length, encoder, fill);
  }

  *play(): Generator<Buffer, void> {
    for (let frame = 0; frame < this.length; frame++) {
      if (frame === this.packets.length) this.encodeUpTo(frame + FRAMES_AT_ONCE);
      yield this.packets[frame] ?? SILENCE;
    }
  }

  /** All of it at once, which takes too long for the voice's thread. */
  whole(): Clip {
    this.encodeUpTo(this.length);
    return this.packets;
  }

  private encodeUpTo(end: number): void {
    while (this.encoding && this.packets.length < end) {
      if (this.packets.push(this.encoding.next().value ?? SILENCE) < this.length) continue;
      this.packets = asClip(this.packets);
      this.encoding = null;
    }
  }
}

function* encode(frames: number, encoder: Codec, fill: Fill): Generator<Buffer, void> {
  encoder.applyEncoderCTL(SET_BITRATE, 64_000);
  encoder.applyEncoderCTL(SET_COMPLEXITY, 4);
  // A change between Opus's speech and music modes would be heard at the joins.
  encoder.applyEncoderCTL(SET_SIGNAL, SIGNAL_MUSIC);
  const pcm = new Int16Array(FRAME_SAMPLES);
  const bytes = Buffer.from(pcm.buffer);
  for (let frame = -WARM_UP_FRAMES; frame < frames; frame++) {
    fill(frame, pcm);
    // The first packet kept follows another encoder's, so it must not lean on the one before it.
    encoder.applyEncoderCTL(SET_PREDICTION_DISABLED, frame <= 0 ? 1 : 0);
    const packet = encoder.encode(bytes);
    if (frame >= 0) yield packet;
  }
}

/** Puts lines over the ambience. The same line always gives the same bytes. */
export class Mixer {
  /** The ambience, and its first frame again. */
  private readonly loop: Int16Array;
  private readonly mixes = new WeakMap<Clip, Mix>();
  private readonly bridges = new Map<number, Mix>();

  constructor(
    private readonly newCodec: () => Codec,
    private readonly ambience: Clip,
  ) {
    const decoder = newCodec();
    // Decoded from a little before its seam, as a listener hears it.
    for (const packet of ambience.slice(-ENTRY)) decoder.decode(packet);
    this.loop = new Int16Array((ambience.length + 1) * FRAME_SAMPLES);
    const bytes = Buffer.from(this.loop.buffer);
    for (const [frame, packet] of ambience.entries()) decoder.decode(packet).copy(bytes, frame * FRAME_BYTES);
    this.loop.copyWithin(ambience.length * FRAME_SAMPLES, 0);
  }

  mix(line: Clip): Mix {
    const mix = this.mixes.get(line) ?? new Mix(line.length + TAIL_FRAMES, this.newCodec(), this.overLoop(line));
    this.mixes.set(line, mix);
    return mix;
  }

  /** From that frame of the loop to ENTRY. */
  bridge(from: number): Mix {
    const bridge = this.bridges.get(from) ?? new Mix(BRIDGE_FRAMES, this.newCodec(), this.crossfade(from));
    this.bridges.set(from, bridge);
    return bridge;
  }

  private overLoop(line: Clip): Fill {
    const decoder = this.newCodec();
    // This frame and the next, for the encoder's lookahead.
    const speech = new Int16Array(2 * FRAME_SAMPLES);
    const next = Buffer.from(speech.buffer, FRAME_BYTES);
    return (frame, pcm) => {
      speech.copyWithin(0, FRAME_SAMPLES).fill(0, FRAME_SAMPLES);
      const packet = line[frame + 1];
      try {
        if (packet) decoder.decode(packet).copy(next);
      } catch {
        // A damaged packet leaves a gap in the speech, as it would for a listener.
      }
      const under = this.loopAt(ENTRY + frame);
      for (let i = 0; i < FRAME_SAMPLES; i++) {
        pcm[i] = Math.max(-32_768, Math.min(32_767, (under[i] ?? 0) + (speech[LOOKAHEAD_SAMPLES + i] ?? 0)));
      }
    };
  }

  private crossfade(from: number): Fill {
    return (frame, pcm) => {
      const leaving = this.loopAt(from + frame);
      const arriving = this.loopAt(ENTRY - BRIDGE_FRAMES + frame);
      for (let i = 0; i < FRAME_SAMPLES; i++) {
        const progress = Math.min(1, Math.max(0, (frame * FRAME_SAMPLES + LOOKAHEAD_SAMPLES + i) / FADE_SAMPLES));
        const share = progress * progress * (3 - 2 * progress);
        pcm[i] = (leaving[i] ?? 0) * Math.sqrt(1 - share) + (arriving[i] ?? 0) * Math.sqrt(share);
      }
    };
  }

  /** What the encoder is fed for that frame of the loop. */
  private loopAt(frame: number): Int16Array {
    const { length } = this.ambience;
    const start = ((frame + length) % length) * FRAME_SAMPLES + LOOKAHEAD_SAMPLES;
    return this.loop.subarray(start, start + FRAME_SAMPLES);
  }
}

/** Null if Opus cannot be loaded. `opusPackage` is the package that mixes, if not @discordjs/opus. */
export function openMixer(
  { ambience, opusPackage }: { readonly ambience: Clip; readonly opusPackage?: string | undefined },
  onUnavailable: (error: unknown) => void = () => {},
): Mixer | null {
  try {
    return new Mixer(loadOpus(opusPackage), ambience);
  } catch (error) {
    onUnavailable(error);
    return null;
  }
}
