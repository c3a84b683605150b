import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphemesOf } from '../../src/lib/names.js';
import { drawableName, plainName } from '../../src/picture/names.js';

test.each(['João', '🤖 Otto', 'Дмитрий', '李小龍', 'مرحبا', 'शक्ति', 'Nguyễn', '👨‍👩‍👧❤️1️⃣🇧🇷', '**@everyone**', '^_^'])(
  'the name %s is kept as it is',
  (name) => expect(plainName(name)).toBe(name),
);

test.each([
  ['invisible', '\u200b\u3164\u2800\u200d\ufe0f', ''],
  ['accents alone', '\u0301\u0302', ''],
  ['zalgo', 'A\u0334\u0316\u0489n\u0337\u0347a\u0336', 'Ana'],
  ['a direction override', '\u202eAna', 'Ana'],
  ['two lines', ' Ana\r\n\tBia ', 'Ana Bia'],
  ['an ornate alphabet', '𝓐𝓷𝓪', 'Ana'],
  ['a loose accent', 'Joa\u0303o', 'João'],
  ['half a character', 'Ana\ud83d', 'Ana'],
  ['far too long', 'a'.repeat(100_000), `${'a'.repeat(31)}…`],
])('a name that is %s is tidied', (_, name, tidy) => expect(plainName(name)).toBe(tidy));

test('any name becomes one short line', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 80, size: 'max' }), (name) => {
      expect(plainName(name)).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u);
      expect(graphemesOf(plainName(name)).length).toBeLessThanOrEqual(32);
    }),
    { seed: 5 },
  );
});

test.each([
  ['꧁ Ana ꧂', 'Ana'],
  ['Li 李小龍', 'Li'],
  ['李小龍!', ''],
  ['李小龍x', ''],
  [':-)', ':-)'],
])('with Latin letters alone, %s is drawn as "%s"', (name, drawn) => {
  expect(drawableName(name, (character) => character < '\u0100')).toBe(drawn);
});
