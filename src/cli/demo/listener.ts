import { setTimeout as sleep } from 'node:timers/promises';
import type { Language } from '../../i18n/language.js';
import { runsOn } from '../../i18n/sentences.js';
import type { Channel } from '../../sandbox/index.js';
import { createRecogniser, type Heard } from './recognise.js';

const PACE_MS = 500;

export type HeardClip = Extract<Heard, { kind: 'line' | 'cue' }>;

export interface Listener {
  /** The clips that have ended since the last call. `packets` are all that have come so far. */
  next(packets: readonly Uint8Array[]): Promise<HeardClip[]>;
  close(): Promise<void>;
}

export function createListener(language: Language): Listener {
  const recogniser = createRecogniser({ languages: [language] });
  let told = 0;
  return {
    async next(packets) {
      const ended = settled(await recogniser.recognise(packets.slice(told)));
      for (const stretch of ended) told += stretch.packets;
      return ended.filter((stretch) => stretch.kind === 'line' || stretch.kind === 'cue');
    },
    close: () => recogniser.close(),
  };
}

/** The last stretch may be the start of a clip, and look like another's. A sentence's parts are known only once it has ended. */
function settled(stretches: readonly Heard[]): readonly Heard[] {
  const isPart = (stretch: Heard): boolean => stretch.kind === 'line' && runsOn(stretch.line);
  const lastWhole = stretches.findLastIndex((stretch) => stretch.complete && !isPart(stretch));
  const open = stretches.findIndex((stretch, index) => index > lastWhole && isPart(stretch));
  if (open >= 0) return stretches.slice(0, open);
  return stretches.at(-1)?.complete ? stretches : stretches.slice(0, -1);
}

/** Names each clip as it ends, from the packets that reached the room. */
export async function* clipsHeard(room: Channel, language: Language, until: AbortSignal): AsyncGenerator<HeardClip> {
  const listener = createListener(language);
  try {
    while (!until.aborted) {
      await sleep(PACE_MS);
      yield* await listener.next(room.heard.map(({ opus }) => opus));
    }
  } finally {
    await listener.close();
  }
}
