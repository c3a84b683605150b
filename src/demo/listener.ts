import { setTimeout as sleep } from 'node:timers/promises';
import type { Language } from '../i18n/language.js';
import type { Channel } from '../sandbox/index.js';
import { createRecogniser, type Heard } from './recognise.js';

const PACE_MS = 500;

export type HeardClip = Extract<Heard, { kind: 'line' | 'cue' }>;

/** Names each clip as it ends, from the packets that reached the room. */
export async function* clipsHeard(room: Channel, language: Language, until: AbortSignal): AsyncGenerator<HeardClip> {
  const recogniser = createRecogniser({ languages: [language] });
  let told = 0;
  try {
    while (!until.aborted) {
      await sleep(PACE_MS);
      const stretches = await recogniser.recognise(room.heard.slice(told).map(({ opus }) => opus));
      // The last stretch may be the start of a clip, and its first packets may look like another's.
      const ended = stretches.at(-1)?.complete ? stretches : stretches.slice(0, -1);
      for (const stretch of ended) {
        told += stretch.packets;
        if (stretch.kind === 'line' || stretch.kind === 'cue') yield stretch;
      }
    }
  } finally {
    await recogniser.close();
  }
}
