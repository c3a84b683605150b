import type { Mixer } from './mixer.js';
import { FRAME_MS, SILENCE, type Clip } from './opus.js';
import { Playlist } from './playlist.js';
import type { Utterance } from './utterance.js';

export interface TimedUtterances {
  readonly startMs: number;
  readonly utterances: readonly Utterance[];
}

/** The packets that a voice channel would get, with silence where it would get none. */
export function record(passages: readonly TimedUtterances[], mixer: Mixer | null): Clip {
  const playlist = new Playlist(mixer, Infinity);
  const packets: Buffer[] = [];
  const now = (): number => packets.length * FRAME_MS;
  const playFrame = (): void => void packets.push(playlist.next(now()) ?? SILENCE);
  for (const { startMs, utterances } of passages) {
    while (now() < startMs) playFrame();
    playlist.add(utterances, now());
  }
  while (playlist.hasLines(now())) playFrame();
  return packets;
}
