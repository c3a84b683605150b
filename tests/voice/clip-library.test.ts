import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ALL_LINES } from '../../src/i18n/spoken.js';
import { packageFile } from '../../src/lib/package-files.js';
import { checkVoiceStack } from '../../src/voice/check.js';
import { isNightLine, ClipLibrary } from '../../src/voice/playback/clip-library.js';
import { readClip } from '../../src/voice/playback/ogg.js';
import { needsOpus } from './listening.js';

const ours = (name: string) => packageFile('audio', 'en', `${name}.ogg`);
const recording = readFileSync(ours('sleep.seer.1'));
const opening = { pack: 'grandma', language: 'en', line: 'opening', variant: 0 } as const;

function shelf() {
  const root = mkdtempSync(join(tmpdir(), 'locutor-packs-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const faults: string[] = [];
  const library = new ClipLibrary(join(root, 'packs'), (_, error) => faults.push(String(error)));
  const put = (path: string, bytes: Buffer | string) => {
    const file = join(root, 'packs', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  };
  return { library, faults, put };
}

test("a line missing from a pack falls back to the pack's other variant, and then to ours", () => {
  const { library, put, faults } = shelf();
  put('grandma/en/opening.2.ogg', recording);
  expect(library.nearest(opening)).toEqual(readClip(ours('sleep.seer.1')));
  expect(library.nearest({ ...opening, line: 'dawn', variant: 1 })).toEqual(readClip(ours('dawn.2')));
  expect(library.nearest({ ...opening, pack: 'gone' })).toEqual(readClip(ours('opening.1')));
  expect(faults).toEqual([]);
});

test('a pack that has only the first wording of a call is heard for the second and third too', () => {
  const { library, put } = shelf();
  put('grandma/en/call.seer.1.ogg', recording);
  for (const variant of [0, 1, 2]) {
    expect(library.nearest({ ...opening, line: 'call.seer', variant })).toEqual(readClip(ours('sleep.seer.1')));
  }
});

test('a pack that is imported or recorded anew while the bot runs is found', () => {
  const { library, put } = shelf();
  expect(library.packs()).toEqual([]);
  expect(library.take(opening)).toBeNull();
  put('grandma/en/opening.1.ogg', recording);
  put('notes.txt', 'not a pack');
  put('.half-imported/en/opening.1.ogg', recording);
  expect(library.packs()).toEqual(['grandma']);
  expect(library.take(opening)).toEqual(readClip(ours('sleep.seer.1')));
  put('grandma/en/opening.1.ogg', readFileSync(ours('call.seer.1')));
  expect(library.take(opening)).toEqual(readClip(ours('call.seer.1')));
});

test('a language that nobody has used for an hour is let go, and one in use is kept', () => {
  let now = performance.now();
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    spy.mockRestore();
  });
  const library = new ClipLibrary(null);
  const take = (language: 'en' | 'pt-BR') => library.take({ ...opening, pack: null, language });
  const [english, portuguese] = [take('en'), take('pt-BR')];
  for (let minutes = 0; minutes < 70; minutes += 10) {
    now += 600_000;
    vi.advanceTimersByTime(600_000);
    expect(take('pt-BR')).toBe(portuguese);
  }
  expect(take('en')).not.toBe(english);
});

function inTenMsFrames() {
  const bytes = Buffer.from(recording);
  bytes[bytes.indexOf(readClip(ours('sleep.seer.1'))[20])] = 0xf4;
  return bytes;
}

test.for([
  ['empty', Buffer.alloc(0), 'not Ogg Opus'],
  ['text', Buffer.from('This is no recording, whatever its name may say.'), 'not Ogg Opus'],
  ['half-copied', readFileSync(ours('opening.1')).subarray(0, 12_000), 'cut short'],
  ['too large to be a line', Buffer.concat([recording, Buffer.alloc(2 ** 20)]), 'over 1 MiB'],
  ['in other frames', inTenMsFrames(), 'not in 20 ms frames'],
] as const)('a clip that is %s is named once, and ours is played', ([, bytes, reason]) => {
  const { library, put, faults } = shelf();
  put('grandma/en/opening.1.ogg', bytes);
  expect(library.nearest(opening)).toEqual(readClip(ours('opening.1')));
  library.nearest(opening);
  expect(faults).toEqual([`Error: ${reason}`]);
});

test("a pack's name cannot lead out of the packs folder", () => {
  const { library, put } = shelf();
  put('../en/opening.1.ogg', recording);
  for (const pack of ['..', 'grandma/../..', 'a\0b']) expect(library.take({ ...opening, pack })).toBeNull();
});

test('the day lines are the lesson, dawn, the warnings, the vote and the ending', () => {
  const kinds = new Set(ALL_LINES.filter((line) => !isNightLine(line)).map((line) => line.split('.')[0]));
  expect([...kinds].sort()).toEqual([
    'claim',
    'dawn',
    'dead',
    'ending',
    'outcome',
    'real',
    'says',
    'teach',
    'vote',
    'warning',
  ]);
});

test('a whole installation passes the check of its voice', async (context) => {
  needsOpus(context);
  expect(await checkVoiceStack('no-such-folder')).toMatchObject(
    ['clips', 'packs', 'opus', 'dave', 'ciphers'].map((part) => ({ part, ok: true })),
  );
});
