import { readFileSync, statSync } from 'node:fs';
import prism from 'prism-media';
import { FRAME_MS, type Clip } from './opus.js';

/** Minutes of sound, where a line takes seconds. */
const MAX_CLIP_BYTES = 2 ** 20;
const PAGE_FLAGS_AT = 5;
const PAGE_HEADER_BYTES = 27;
const LAST_PAGE = 0b100;

/** Reads an Ogg Opus file of 20 ms frames, or throws the reason why it is not one. */
export function readClip(path: string): Clip {
  if (statSync(path).size > MAX_CLIP_BYTES) throw new Error('over 1 MiB');
  const bytes = readFileSync(path);
  const demuxer = new prism.opus.OggDemuxer();
  // The demuxer does all its work inside `write`, and a fault is read from `errored` just after.
  demuxer.on('error', () => {});
  demuxer.write(bytes);
  const packets: Buffer[] = [];
  for (let packet: unknown; (packet = demuxer.read()) instanceof Buffer;) packets.push(packet);

  if (demuxer.errored || packets.length === 0) throw new Error('not Ogg Opus');
  const flags = bytes[bytes.lastIndexOf('OggS') + PAGE_FLAGS_AT] ?? 0;
  if (!(flags & LAST_PAGE) || endsMidPage(bytes)) throw new Error('cut short');
  if (packets.some((packet) => durationMs(packet) !== FRAME_MS)) throw new Error('not in 20 ms frames');
  return packets;
}

/** Whether an Ogg file holds less than its last page announces. False for any other kind of file. */
export function endsMidPage(bytes: Buffer): boolean {
  if (bytes.toString('latin1', 0, 4) !== 'OggS') return false;
  const tableAt = bytes.lastIndexOf('OggS') + PAGE_HEADER_BYTES;
  const segments = bytes[tableAt - 1] ?? 0;
  const bodyBytes = bytes.subarray(tableAt, tableAt + segments).reduce((sum, size) => sum + size, 0);
  return bytes.length < tableAt + segments + bodyBytes;
}

/** From the table of contents of RFC 6716, section 3.1. */
function durationMs([toc = 0, count = 0]: Buffer): number {
  const config = toc >> 3;
  const sizes = config < 12 ? [10, 20, 40, 60] : config < 16 ? [10, 20] : [2.5, 5, 10, 20];
  const frames = [1, 2, 2, count & 0x3f][toc & 3] ?? 0;
  return frames * (sizes[config % sizes.length] ?? 0);
}
