import { createRequire } from 'node:module';

export const FRAME_MS = 20;
/** In each channel. */
export const SAMPLES_A_FRAME = 960;
export const SILENCE = Buffer.from([0xf8, 0xff, 0xfe]);

/** Opus packets of one frame each. Shared between games, so never changed. */
export type Clip = readonly Buffer[];

/** The packets, in one allocation. */
export function asClip(packets: readonly Uint8Array[]): Buffer[] {
  const bytes = Buffer.concat(packets);
  let end = 0;
  return packets.map(({ length }) => bytes.subarray(end, (end += length)));
}

export const OPUS_PACKAGE = '@discordjs/opus';

/** Declared here because the package is optional, and its types go missing with it. */
export interface Codec {
  encode(pcm: Buffer): Buffer;
  decode(packet: Buffer): Buffer;
  applyEncoderCTL(request: number, value: number): void;
}

/** Returns a maker of 48 kHz stereo codecs. Throws if the package is absent, or was built for another Node. */
export function loadOpus(name = OPUS_PACKAGE): () => Codec {
  const { OpusEncoder } = createRequire(import.meta.url)(name) as {
    OpusEncoder: new (rate: number, channels: number) => Codec;
  };
  return () => new OpusEncoder(48_000, 2);
}
