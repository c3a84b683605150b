import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TestContext } from 'vitest';
import { FRAME_MS, loadOpus } from '../../src/voice/playback/opus.js';
import type { Heard } from '../../src/cli/demo/recognise.js';
import type { ManualClock } from '../support/clock.js';

export const NOTHING_LOST = { noKeys: 0, undecryptable: 0, suppressed: 0, notSpeaking: 0, badRtp: 0 };

/** Lets that much time pass, a frame at a time, and the sandbox take in each packet. */
export async function playFrames(clock: ManualClock, ms: number) {
  for (let played = 0; played < ms; played += FRAME_MS) {
    clock.advance(FRAME_MS);
    await nextTurn();
    await nextTurn();
  }
}

/** What was heard, a few words each. */
export function told(heard: readonly Heard[]): string[] {
  return heard.map((sound) => {
    const cut = sound.complete ? '' : ' (cut)';
    if (sound.kind === 'line') return `${sound.line}${sound.mixed ? ' (mixed)' : ''}${cut}`;
    return sound.kind === 'cue' ? `cue ${sound.cue}${cut}` : sound.kind;
  });
}

export function needsOpus(context: TestContext) {
  try {
    loadOpus();
  } catch (error) {
    if (process.env.CI === 'true') throw error;
    context.skip('@discordjs/opus is not installed');
  }
}
