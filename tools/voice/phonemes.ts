import { spawnSync } from 'node:child_process';
import { Failure } from '../../src/lib/failure.js';

/** The model has one symbol for each of these tied pairs. */
const PAIRS: Readonly<Record<string, string>> = {
  'a^ɪ': 'I',
  'a^ʊ': 'W',
  'e^ɪ': 'A',
  'o^ʊ': 'O',
  'ə^ʊ': 'Q',
  'ɔ^ɪ': 'Y',
  'd^ʒ': 'ʤ',
  't^ʃ': 'ʧ',
  'd^z': 'ʣ',
  't^s': 'ʦ',
  's^s': 'S',
};

/** At a word's edge, by the word beside it. */
const SOFTENED: Readonly<Record<string, string>> = { ɡ: 'ɣ', b: 'β', s: 'z' };

/** Kokoro's phonemes for a text. espeak-ng drops the punctuation that makes the pauses, so it gets a clause at a time. */
export function phonemesOf(text: string, espeak: string, pronunciations: Readonly<Record<string, string>>): string {
  let phonemes = text.replace(/[^\s.,:;!?][^.,:;!?]*/g, (clause) => convert(clause, espeak));
  for (const [word, fixed] of Object.entries(pronunciations)) {
    const usual = convert(word, espeak);
    const spoken = new RegExp(
      usual.replace(/^ɡ|[bs]$/g, (sound) => `[${sound}${SOFTENED[sound]}]`),
      'g',
    );
    if (!spoken.test(phonemes)) throw new Failure(`Cannot fix "${word}": ${usual} is not in ${phonemes}`);
    phonemes = phonemes.replaceAll(spoken, fixed.normalize('NFD'));
  }
  return phonemes;
}

function convert(clause: string, espeak: string): string {
  const { status, stdout } = spawnSync('espeak-ng', ['-q', '-v', espeak, '--ipa', '--tie=^', '--stdin'], {
    input: `${clause}\n`,
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new Failure(`espeak-ng is needed, with its ${espeak} voice. On Debian: apt install espeak-ng`);
  return Object.entries(PAIRS)
    .reduce((phonemes, [pair, symbol]) => phonemes.replaceAll(pair, symbol), stdout.trim())
    .replace(/[\^-]/g, '')
    .replace(/\s+/g, ' ')
    .normalize('NFD');
}
