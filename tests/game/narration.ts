import { afterAll, expect } from 'vitest';
import { createRecogniser } from '../../src/cli/demo/recognise.js';
import type { CallId } from '../../src/rules/night/calls.js';
import type { Party } from '../support/party.js';
import { NOTHING_LOST } from '../voice/listening.js';

/** The Doppelgänger's calls can end in the same words, and so can the three Apprentices'. No ear tells those apart. */
const toTheEar = (line: string) => line.replace(/(?<=^sleep\.(doppelganger|apprentice))-.*|(?<=^ending)\..*/, '');
export const night = (...calls: CallId[]) => [
  'opening',
  ...calls.flatMap((call) => [`call.${call}`, toTheEar(`sleep.${call}`)]),
];
export const ending = (verdict: string, ...day: string[]) => [
  'cue dawn',
  'dawn',
  ...day,
  'cue vote',
  'vote',
  'ending',
  `outcome.${verdict}`,
];

/** Gives a way to tell all that a party's voice channel got. */
export function useListener() {
  const recogniser = createRecogniser();
  afterAll(() => recogniser.close());

  return async ({ room, language }: Party) => {
    const heard = await recogniser.recognise(room.heard.map(({ opus }) => opus));
    expect(room.audio).toMatchObject(NOTHING_LOST);
    const said = heard.flatMap((sound) => {
      const cut = sound.complete ? '' : ' (cut)';
      // `tests/table/ending.test.ts` has which votes and which dead are told.
      if (sound.kind === 'line' && sound.line.startsWith('dead.') && sound.complete) return [];
      if (sound.kind === 'line')
        return `${toTheEar(sound.line)}${sound.language === language ? '' : ' (foreign)'}${cut}`;
      if (sound.kind === 'cue') return `cue ${sound.cue}${cut}`;
      return sound.kind === 'unknown' ? 'unknown' : [];
    });
    return { said, hasAmbience: heard.some((sound) => sound.kind === 'ambience'), heard };
  };
}
