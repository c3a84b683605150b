import type { TestContext } from 'vitest';
import { loadOpus } from '../../src/voice/playback/opus.js';
import type { Heard } from '../../src/demo/recognise.js';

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
