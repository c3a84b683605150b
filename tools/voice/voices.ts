import type { Language } from '../../src/i18n/language.js';

export interface Voice {
  /** One of Kokoro's: of three tried in each language, the one that Whisper misheard least. */
  readonly name: string;
  readonly speed: number;
  /** espeak-ng's voice, for a language whose phonemes kokoro-js cannot make by itself. */
  readonly espeak?: string;
  /** Words that come out wrong: as phonemes where espeak-ng is used, and respelled otherwise. */
  readonly pronunciations: Readonly<Record<string, string>>;
  /** Around a line of very few words it makes a hiss, which turns a name into another word or a plural. */
  readonly hisses?: true;
}

export const VOICES: Readonly<Partial<Record<Language, Voice>>> = {
  en: {
    name: 'bm_george',
    speed: 1,
    // The comma has the breath after its last t cut off, which sounds like a plural.
    pronunciations: { Doppelgänger: 'Doppelganger', Pickpocket: 'Pickpocket,' },
    hisses: true,
  },
  es: {
    name: 'em_alex',
    speed: 0.9,
    espeak: 'es-419',
    pronunciations: { Renfield: 'rˈenfild', Cosa: 'kʰˈosa', Groob: 'ɡɾˈub' },
    hisses: true,
  },
  'pt-BR': {
    name: 'pf_dora',
    speed: 0.9,
    espeak: 'pt-br',
    pronunciations: {
      Renfield: 'ɹˈɛnfild',
      Gremlin: 'ɡrˈemlin',
      Conde: 'kˈondy',
      Revelador: 'ʁˌeveladˈor',
      Morreu: 'moʁˈeʊ',
      Fred: 'frˈɛd',
      Sósia: 'sˈɔzjɐ',
      Encrenqueiro: 'ˌAŋkɾeŋkˈAɾʊ',
      Groob: 'ɡrˈub',
      Zerb: 'zˈɛrb',
      Nostradamus: 'nˌostradˈɐ̃mus',
      Aldeão: 'ˌaldeˈɐ̃ʊ̃',
    },
    hisses: true,
  },
};

const VERY_FEW_WORDS = 3;

/** The voice as far as it bears on one text, so that fixing a word redoes only the lines that hold it. */
export function voiceFor({ hisses, ...voice }: Voice, text: string): Voice {
  const words = new Set(text.toLowerCase().match(/\p{L}+/gu));
  const used = Object.entries(voice.pronunciations).filter(([word]) => words.has(word.toLowerCase()));
  const hissesHere = hisses && text.split(' ').length <= VERY_FEW_WORDS;
  return { ...voice, pronunciations: Object.fromEntries(used), ...(hissesHere && { hisses }) };
}
