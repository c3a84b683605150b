import type { Language } from '../i18n/language.js';
import { ALL_LINES, spokenVariants, type Line } from '../i18n/spoken.js';
import type { ClipLibrary } from '../voice/playback/clip-library.js';
import type { Clip } from '../voice/playback/opus.js';
import { lengthMsOf, utteranceOf } from '../voice/playback/utterance.js';
import { BUILT_IN_VOICE, packed, voicesFile, type Take, type Voices } from './format.js';

/** The rest are for games that the bot deals. */
export const PAGE_LINES = ALL_LINES.filter((line) =>
  /^(dusk|opening|dawn|real|short|warning|outcome|draw|lead|number|oracle|prophecy)\b/.test(line),
);

/** A language's clips and their index, by path. A pack shares the built-in clips of the lines that it lacks. */
export function voiceFiles(
  library: ClipLibrary,
  language: Language,
  packs: readonly string[],
): Map<string, Uint8Array> {
  const paths = new Map<Clip, string>();
  const takesOf = (pack: string, line: Line): Take[] =>
    spokenVariants(language, line).map((text, variant) => {
      const options = { language, voicePack: pack === BUILT_IN_VOICE ? null : pack, ambience: false };
      const utterance = utteranceOf(library, { id: '', options }, line, variant);
      const folder = pack === BUILT_IN_VOICE ? 'clips' : `pack-${packs.indexOf(pack) + 1}`;
      const clips = (['cue', 'speech'] as const).flatMap((part) => {
        const clip = utterance[part];
        if (clip.length > 0 && !paths.has(clip))
          paths.set(clip, `${language}/${folder}/${line}.${part === 'cue' ? part : variant + 1}.bin`);
        return paths.get(clip) ?? [];
      });
      return { text, clips, lengthMs: lengthMsOf(utterance, () => text) };
    });
  const voices: Voices = Object.fromEntries(
    [BUILT_IN_VOICE, ...packs].map((pack) => [
      pack,
      Object.fromEntries(PAGE_LINES.map((line) => [line, takesOf(pack, line)])),
    ]),
  );
  return new Map([
    [voicesFile(language), Buffer.from(JSON.stringify(voices))],
    ...[...paths].map(([clip, path]) => [path, packed(clip)] as const),
  ]);
}
