import { BufferTarget, EncodedAudioPacketSource, EncodedPacket, OggOutputFormat, Output } from 'mediabunny';
import { FRAME_MS, type Clip } from './opus.js';

const FRAME_SECONDS = FRAME_MS / 1000;
/** RFC 7845, section 5.1: version 1, two channels, 312 samples to skip, 48 kHz, no gain, plain stereo. */
const OPUS_HEAD = Buffer.concat([Buffer.from('OpusHead'), Buffer.from('0102380180bb0000000000', 'hex')]);

/** The packets as they are, in an Ogg file. */
export async function oggOf(clip: Clip, title: string): Promise<Uint8Array> {
  // A player seeks by pages, and one page could hold five seconds of silence.
  const output = new Output({ format: new OggOutputFormat({ maximumPageDuration: 1 }), target: new BufferTarget() });
  const source = new EncodedAudioPacketSource('opus');
  output.addAudioTrack(source);
  output.setMetadataTags({ title });
  await output.start();
  const decoderConfig = { codec: 'opus', numberOfChannels: 2, sampleRate: 48_000, description: OPUS_HEAD };
  for (const [frame, packet] of clip.entries()) {
    await source.add(new EncodedPacket(packet, 'key', frame * FRAME_SECONDS, FRAME_SECONDS), { decoderConfig });
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer ?? []);
}
