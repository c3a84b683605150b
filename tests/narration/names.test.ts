import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.js';
import { packEntries } from '../../src/voice/packs/entries.js';
import { LINE_NUMBERS } from '../../src/voice/packs/line-numbers.js';
import { entryNamed, packNameFrom } from '../../src/voice/packs/names.js';

const lineOf = (file) => entryNamed(file, packEntries('en'))?.name;

describe("a recording's name", () => {
  it.each([
    ['call.seer.1.wav', 'call.seer.1'],
    ['Call Seer.WAV', 'call.seer.1'],
    ['call_apprentice_seer .m4a', 'call.apprentice-seer.1'],
    ['CallAlphaWolf.mp3', 'call.alpha-wolf.1'],
    ['sleep Doppelgänger.ogg', 'sleep.doppelganger.1'],
    ['sleep Doppelga\u0308nger.ogg', 'sleep.doppelganger.1'],
    ['opening2.wav', 'opening.2'],
    ['Opening (3).wav', 'opening.3'],
    ['dawn.wav.wav', 'dawn.1'],
    ['dawn.wav.webm', 'dawn.1'],
    ['opening.2.3gp', 'opening.2'],
    ['call.seer', 'call.seer.1'],
    ['002.wav', 'opening.2'],
    ['Linha 3.wav', 'opening.3'],
    ['Línea 3.wav', 'opening.3'],
    ['12.wav', 'call.seer.1'],
    ['26.wav', 'call.werewolf-no-look.1'],
    ['70.wav', 'short.doppelganger-curator.1'],
    ['76.wav', 'vote.1'],
    ['90.wav', 'outcome.nobody.2'],
    ['Real wake seer.wav', 'real.wake.seer.1'],
    ['02 - opening.wav', 'opening.2'],
    ['1 vote.wav', 'vote.1'],
    ['opening 02.wav', 'opening.2'],
    ['Ending votes 3.wav', 'ending.votes-3.1'],
    ['ending.votes-2.1.wav', 'ending.votes-2.1'],
  ])('%s is for %s', (file, line) => expect(lineOf(file)).toBe(line));

  it.each([
    'seer.wav',
    'opening.9.wav',
    'dawn.old.wav',
    'ending.votes.wav',
    'ending.votes-21.wav',
    'ending.votes-2.2.wav',
    '0.wav',
    '999.wav',
    '1 2.wav',
    'New Recording 7.m4a',
    '.wav',
    '狼.wav',
  ])('%s is for no line, and is not guessed at', (file) => expect(lineOf(file)).toBeUndefined());

  it.each(LANGUAGES)('finds every line of the script in %s, by name, number or both', (language) => {
    const clips = packEntries(language);
    for (const clip of clips) {
      for (const stem of [clip.name, clip.number, `${clip.number} ${clip.name}`, `${clip.number} ${clip.line}`]) {
        expect(entryNamed(`${stem}.wav`, clips)).toBe(clip);
      }
    }
  });
});

describe("a recording's number", () => {
  /** As that release printed it, in each language. Its first 90 lines are all of 1.0.0's. Never edit it. */
  const printed = readFileSync(new URL('script-1.1.0.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(' '));

  it.each(LANGUAGES)('means in %s what it meant in the script of release 1.1.0', (language) => {
    const clips = packEntries(language);
    expect(printed.map(([number]) => [number, entryNamed(`${number}.wav`, clips)?.name])).toEqual(printed);
  });

  it('is given to one line only, and none is passed over', () => {
    const numbers = Object.values(LINE_NUMBERS);
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  });
});

describe("a pack's name", () => {
  it('is made into a plain folder name', () => expect(packNameFrom(' Vovó Maria 2! ')).toBe('vovo-maria-2'));

  it.each(['', '..', '../up', 'a\\b', 'NUL', '狼', 'x'.repeat(33)])('cannot be %j', (name) => {
    expect(() => packNameFrom(name)).toThrow(/cannot name a pack/);
  });
});
