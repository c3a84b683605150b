import { expect, it } from 'vitest';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { withoutHiss } from '../../tools/voice/hiss.js';

const RATE = 24_000;
const PART = RATE / 5;
const random = seededRandom(1);
const hiss = () => Array.from({ length: PART }, () => random(601) / 1000 - 0.3);
const vowel = () => Array.from({ length: PART }, (_, index) => Math.sin((2 * Math.PI * 220 * index) / RATE) / 2);
const word = Float32Array.from([...hiss(), ...vowel(), ...hiss(), ...vowel(), ...hiss()]);

/** Which of the word's five parts are left, each judged away from its edges. */
function partsLeft(phonemes) {
  const { samples } = withoutHiss({ samples: word, rate: RATE }, phonemes);
  return [0, 1, 2, 3, 4].map((part) => samples.subarray((part + 0.1) * PART, (part + 0.9) * PART).some(Boolean));
}

it('silences the hiss around a word, and keeps the one inside it', () => {
  expect(partsLeft('ˌiŋsˈony')).toEqual([false, true, true, true, false]);
});

it('keeps a hiss that belongs to the word', () => {
  expect(partsLeft('sˈɔzjɐ')).toEqual([true, true, true, true, false]);
  expect(partsLeft('drˈʌŋk')).toEqual([false, true, true, true, true]);
  expect(partsLeft('masˈones')).toEqual([false, true, true, true, true]);
  expect(partsLeft('vˌidˈAŋʧy')).toEqual([false, true, true, true, true]);
});
