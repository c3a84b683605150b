import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutShort } from '../../src/lib/names.js';
import { readableNames } from '../../src/table/views/names.js';

const read = (...names: string[]) => readableNames(names.map((name) => ({ name, computer: false })));

test('ordinary names are left as they are', () => {
  expect(read('Ana', 'João Zé', 'ليلى', '👩‍🚀')).toEqual(['Ana', 'João Zé', 'ليلى', '👩‍🚀']);
});

test('an invisible name becomes its seat number', () => {
  expect(read('Ana', '\u3164\u200b', '\u2800 ', '\u200d')).toEqual(['Ana', '#2', '#3', '#4']);
});

test('names that look the same get their seat numbers', () => {
  expect(read('Ana', 'ａna', 'Bia', 'A\u200bna')).toEqual(['Ana #1', 'ａna #2', 'Bia', 'Ana #4']);
  expect(read('Ana', 'Ana', 'Ana #2')).toEqual(['Ana #1', 'Ana #2', 'Ana #2 #3']);
});

test('a person cannot pass for a computer player', () => {
  expect(
    readableNames([
      { name: '🤖 Ada', computer: false },
      { name: '🤖 Ada', computer: true },
    ]),
  ).toEqual(['Ada', '🤖 Ada']);
});

test('any ten names come out distinct, short, and free of broken or hidden characters', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 32 }),
    fc.string({ unit: 'grapheme', minLength: 25, maxLength: 32 }),
    fc.constantFrom('', 'a', '#2', 'a #1', '👨‍👩‍👧‍👦'.repeat(32)),
  );
  const property = fc.property(fc.array(name, { minLength: 10, maxLength: 10 }), (names) => {
    const readable = read(...names);
    expect(new Set(readable).size).toBe(10);
    for (const each of readable) expect(each).toMatch(/^[^\p{Cs}\p{Cc}\u202e]+$/u);
    expect(Math.max(...readable.map((each) => each.length))).toBeLessThanOrEqual(44);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

const MARIAS = ['María de los Ángeles Ruiz', 'María de los Ángeles Soto'].map((name) => ({ name, computer: false }));

test('two names that are cut alike get their numbers within the length that was asked for', () => {
  expect(readableNames(MARIAS)).toEqual(['María de los Áng… #1', 'María de los Áng… #2']);
  expect(readableNames(MARIAS, 9)).toEqual(['María… #1', 'María… #2']);
  expect(readableNames(MARIAS, 2)).toEqual(['M… #1', 'M… #2']);
});

test('a name that is cut again, as the picture and its alt text do, keeps its number and has one ellipsis', () => {
  for (let letters = 1; letters <= 24; letters++) {
    const [first, second] = readableNames(MARIAS).map((name) => cutShort(name, letters));
    expect([first, second]).toEqual([expect.stringMatching(/^[^…]+… #1$/), expect.stringMatching(/^[^…]+… #2$/)]);
  }
  expect(cutShort('#10', 2)).toBe('#10');
});
