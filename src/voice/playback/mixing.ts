import { SAMPLES_A_FRAME, type Clip, type Codec } from './opus.js';

/*
 * A line is mixed once, over the loop from ENTRY on, and ends in plain ambience so that the loop can carry on from
 * there. To get to ENTRY from wherever a game is in the loop, it plays a bridge: a short crossfade, encoded in advance.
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
const WARM_UP_FRAMES = 2;
/** What the encoder is fed before the first sample that is heard. */
const LEAD_SAMPLES = WARM_UP_FRAMES * FRAME_SAMPLES - LOOKAHEAD_SAMPLES;
const TAIL_FRAMES = 3;
/** The last frame of a bridge is left pure. */
const FADE_SAMPLES = (BRIDGE_FRAMES - 1) * FRAME_SAMPLES;

const SET_BITRATE = 4002;
const SET_COMPLEXITY = 4010;
const SET_SIGNAL = 4024;
const RESET_STATE = 4028;
const SET_PREDICTION_DISABLED = 4042;
const SIGNAL_MUSIC = 3002;

/** The sound work itself. It is slow, and belongs in a worker thread. The same input gives the same bytes. */
export class LineMixer {
  private readonly loop: Int16Array;
  private readonly encoder: Codec;

  constructor(
    private readonly newCodec: () => Codec,
    private readonly ambience: Clip,
  ) {
    // Decoded from a little before its seam, as a listener hears it.
    this.loop = this.decode([...ambience.slice(-ENTRY), ...ambience]).subarray(-ambience.length * FRAME_SAMPLES);
    this.encoder = newCodec();
    this.encoder.applyEncoderCTL(SET_BITRATE, 64_000);
    this.encoder.applyEncoderCTL(SET_COMPLEXITY, 4);
    // A change between Opus's speech and music modes would be heard at the joins.
    this.encoder.applyEncoderCTL(SET_SIGNAL, SIGNAL_MUSIC);
  }

  mix(line: Clip): Clip {
    const speech = this.decode(line);
    const pcm = this.stretchOfLoop(ENTRY, line.length + TAIL_FRAMES);
    for (let i = 0; i < speech.length; i++) {
      pcm[LEAD_SAMPLES + i] = Math.max(-32_768, Math.min(32_767, (pcm[LEAD_SAMPLES + i] ?? 0) + (speech[i] ?? 0)));
    }
    return this.encode(pcm);
  }

  /** All the bridges end to end, so that the one from frame `n` of the loop starts at index `n`. */
  bridges(): Clip {
    const arrival = this.stretchOfLoop(ENTRY - BRIDGE_FRAMES, BRIDGE_FRAMES);
    const shares = Float32Array.from(arrival, (_, i) => {
      const progress = Math.min(1, Math.max(0, (i - LEAD_SAMPLES) / FADE_SAMPLES));
      return progress * progress * (3 - 2 * progress);
    });
    return this.ambience.flatMap((_, from) => {
      if (from % BRIDGE_FRAMES !== 0) return [];
      const pcm = this.stretchOfLoop(from, BRIDGE_FRAMES);
      for (let i = 0; i < pcm.length; i++) {
        const share = shares[i] ?? 0;
        pcm[i] = (pcm[i] ?? 0) * Math.sqrt(1 - share) + (arrival[i] ?? 0) * Math.sqrt(share);
      }
      return this.encode(pcm);
    });
  }

  /** A copy of those frames, with the lead that the encoder needs. */
  private stretchOfLoop(from: number, frames: number): Int16Array {
    const { loop } = this;
    const pcm = new Int16Array((WARM_UP_FRAMES + frames) * FRAME_SAMPLES);
    for (let filled = 0; filled < pcm.length;) {
      const start = (from * FRAME_SAMPLES - LEAD_SAMPLES + filled + loop.length) % loop.length;
      const part = loop.subarray(start, start + pcm.length - filled);
      pcm.set(part, filled);
      filled += part.length;
    }
    return pcm;
  }

  private decode(clip: Clip): Int16Array {
    const decoder = this.newCodec();
    const pcm = new Int16Array(clip.length * FRAME_SAMPLES);
    const bytes = Buffer.from(pcm.buffer);
    for (const [frame, packet] of clip.entries()) decoder.decode(packet).copy(bytes, frame * FRAME_BYTES);
    return pcm;
  }

  private encode(pcm: Int16Array): Clip {
    const packets: Buffer[] = [];
    this.encoder.applyEncoderCTL(RESET_STATE, 0);
    for (let frame = 0; frame < pcm.length / FRAME_SAMPLES; frame++) {
      // The first packet kept follows another encoder's, so it must not lean on the one before it.
      this.encoder.applyEncoderCTL(SET_PREDICTION_DISABLED, frame <= WARM_UP_FRAMES ? 1 : 0);
      packets.push(this.encoder.encode(Buffer.from(pcm.buffer, frame * FRAME_BYTES, FRAME_BYTES)));
    }
    return packets.slice(WARM_UP_FRAMES);
  }
}
