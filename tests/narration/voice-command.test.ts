import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { voiceCommand } from '../../src/cli/voice.js';
import { confirm } from '../../src/cli/shared/confirm.js';
import { Failure } from '../../src/lib/failure.js';
import { packageFile } from '../../src/lib/package-files.js';
import { ClipLibrary } from '../../src/voice/playback/clip-library.js';
import { readClip } from '../../src/voice/playback/ogg.js';
import { packEntries } from '../../src/voice/packs/entries.js';
import { findFfmpeg, runFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { loudnessOf } from '../../src/voice/packs/sound.js';
import { describeWithFfmpeg, ffmpeg } from './ffmpeg.js';

vi.mock('../../src/cli/shared/confirm.js', { spy: true });

const SPEECH = packageFile('audio', 'en', 'sleep.seer.1.ogg');
let home, takes, packs;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'locutor-voice-'));
  takes = join(home, 'Vovó Maria');
  packs = join(home, 'voices');
  mkdirSync(takes);
  vi.stubEnv('VOICE_PACKS_DIR', packs);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(home, { recursive: true });
});

async function locutorVoice(...args) {
  const printed = [];
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((text) => printed.push(text));
  const failure = await voiceCommand()
    .parseAsync(args, { from: 'user' })
    .then(
      () => undefined,
      (error) => (error instanceof Failure ? error.message : Promise.reject(error)),
    );
  return { output: printed.join('\n'), failure };
}

/** Records the same words into each file, through that file's filter. */
async function record(filters) {
  const outputs = Object.entries(filters).flatMap(([file, filter]) => ['-af', filter, join(takes, file)]);
  await runFfmpeg(ffmpeg, ['-i', SPEECH, ...outputs]);
}

describe('locutor voice script', () => {
  it('lists every line with its number and name, in the language asked for', async () => {
    const { output } = await locutorVoice('script', '--language', 'pt_br');
    const rows = output.split('\n').map((row) => row.trim().split(/ {2,}/));
    for (const { number, name, text } of packEntries('pt-BR'))
      expect(rows).toContainEqual([String(number), name, text]);
    expect(output).toContain('locutor voice import FOLDER --language pt-BR');
  });
});

describe('locutor voice import with no FFmpeg', () => {
  it('says how to get it', async (context) => {
    vi.stubEnv('PATH', home);
    vi.stubEnv('FFMPEG_BIN', '');
    context.skip(findFfmpeg() !== undefined, 'the ffmpeg-static package brought one');
    expect((await locutorVoice('import', takes)).failure).toMatch(/apt install ffmpeg[^]*brew[^]*winget[^]*FFMPEG_BIN/);
  });
});

describeWithFfmpeg('locutor voice import', () => {
  it('masters quiet, loud and padded recordings into a pack that the bot plays, over the built-in voice', async () => {
    await record({
      'Call Seer.WAV': 'volume=-28dB,aresample=44100,adelay=3000:all=1,apad=pad_dur=14',
      '2.mp3': 'volume=9dB',
      'dawn.m4a': 'pan=stereo|c0=c0',
      'vote.1.ogg': 'pan=mono|c0=c0,aresample=16000',
    });
    const { output, failure } = await locutorVoice('import', takes, '--language', 'pt-BR');

    expect(failure).toBeUndefined();
    expect(output).toContain('[1/4] 2.mp3: opening.2');
    expect(output).toContain(`The pack "vovo-maria" has 4 of the ${packEntries('pt-BR').length} lines in Português`);
    const pack = join(packs, 'vovo-maria', 'pt-BR');
    expect(readdirSync(pack).sort()).toEqual(['call.seer.1.ogg', 'dawn.1.ogg', 'opening.2.ogg', 'vote.1.ogg']);
    for (const file of readdirSync(pack).map((name) => join(pack, name))) {
      expect(Math.abs((await loudnessOf(ffmpeg, readFileSync(file))) + 16)).toBeLessThanOrEqual(1);
      expect(Math.abs(readClip(file).length - readClip(SPEECH).length)).toBeLessThan(6);
    }

    const heard = (line) => new ClipLibrary(packs).nearest({ pack: 'vovo-maria', language: 'pt-BR', line, variant: 0 });
    expect(heard('call.seer')).toEqual(readClip(join(pack, 'call.seer.1.ogg')));
    expect(heard('call.witch')).toEqual(readClip(packageFile('audio', 'pt-BR', 'call.witch.1.ogg')));
  });

  it('takes whatever FFmpeg can hear, whatever its name ends in', async () => {
    await record({ '1.webm': 'anull', '2.aac': 'anull', '3.oga': 'anull' });
    renameSync(join(takes, '1.webm'), join(takes, '1.wav'));
    expect((await locutorVoice('import', takes)).output).toContain('Imported 3 of 3');
  });

  it('refuses a huge file unread, and a playlist that points at other files', async () => {
    for (const file of ['1.ogg', 'other.ogg']) copyFileSync(SPEECH, join(takes, file));
    truncateSync(join(takes, '1.ogg'), 2.2e9);
    writeFileSync(join(takes, '2.wav'), 'ffconcat version 1.0\nfile other.ogg\n');
    const { output } = await locutorVoice('import', takes);
    expect(output).toMatch(/1.ogg is larger than 512 MiB.*2.wav is a playlist/s);
  });

  it('names and skips what it cannot use, and keeps the clip that the pack had', async () => {
    await record({
      'dawn.wav': 'volume=0',
      'call.robber.wav': 'aloop=loop=16:size=60000',
      'call.witch.wav': 'anull',
      'call.drunk.m4a': 'anull',
      'call.mason.ogg': 'aloop=loop=3:size=60000',
    });
    for (const file of ['call.witch.wav', 'call.drunk.m4a', 'call.mason.ogg'].map((name) => join(takes, name))) {
      const whole = readFileSync(file);
      writeFileSync(file, whole.subarray(0, whole.length / 2));
    }
    for (const file of ['vote.mp3', 'notes.txt', '.DS_Store']) writeFileSync(join(takes, file), 'not audio');
    for (const file of ['1.ogg', 'opening.ogg', 'bark.ogg']) copyFileSync(SPEECH, join(takes, file));
    const pack = join(packs, 'gran', 'en');
    mkdirSync(pack, { recursive: true });
    copyFileSync(SPEECH, join(pack, 'dawn.1.ogg'));

    const { output, failure } = await locutorVoice('import', takes, '--name', 'Gran');

    expect(failure).toBeUndefined();
    expect(output).toContain('dawn.wav is silent');
    expect(output).toMatch(/call.robber.wav is too long: [\d.]+ s, and a line may take 15 s/);
    for (const file of ['vote.mp3', 'call.witch.wav', 'call.drunk.m4a', 'call.mason.ogg'])
      expect(output).toContain(`${file} is corrupt`);
    expect(output).toContain('bark.ogg matches no line');
    expect(output).toContain('notes.txt matches no line');
    expect(output).toContain('opening.ogg is for opening.1, which was taken from 1.ogg');
    expect(output).not.toContain('.DS_Store');
    expect(readdirSync(pack).sort()).toEqual(['dawn.1.ogg', 'opening.1.ogg']);
    expect(readFileSync(join(pack, 'dawn.1.ogg'))).toEqual(readFileSync(SPEECH));
  });

  it('asks once before it replaces clips, and keeps the ones that it replaces', async () => {
    const pack = join(packs, 'gran', 'en');
    mkdirSync(pack, { recursive: true });
    for (const file of ['dawn.1.ogg', 'vote.1.ogg']) {
      copyFileSync(SPEECH, join(takes, file));
      writeFileSync(join(pack, file), 'the first take');
    }
    vi.mocked(confirm).mockClear().mockResolvedValueOnce(false);
    expect((await locutorVoice('import', takes, '--name', 'gran')).failure).toContain('left as it is');
    expect(confirm).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('dawn.1'));
    expect(readFileSync(join(pack, 'vote.1.ogg'), 'utf8')).toBe('the first take');

    const { output } = await locutorVoice('import', takes, '--name', 'gran');
    expect(readClip(join(pack, 'vote.1.ogg')).length).toBeGreaterThan(0);
    const kept = /replaced are in (.*)/.exec(output)[1];
    expect(readFileSync(join(kept, 'vote.1.ogg'), 'utf8')).toBe('the first take');
  });

  it('makes no pack from a folder that is empty or is not there', async () => {
    expect((await locutorVoice('import', takes)).failure).toContain('holds no usable recording');
    expect((await locutorVoice('import', join(home, 'typo'))).failure).toContain('There is no folder');
    expect(existsSync(packs)).toBe(false);
  });

  it("never writes over the user's own recordings", async () => {
    const pack = join(packs, 'gran', 'en');
    mkdirSync(pack, { recursive: true });
    expect((await locutorVoice('import', pack, '--name', 'gran')).failure).toContain('is the pack itself');
  });

  it('names the setting when the pack cannot be written', async () => {
    copyFileSync(SPEECH, join(takes, '1.ogg'));
    writeFileSync(packs, 'a file in the way');
    expect((await locutorVoice('import', takes)).failure).toMatch(/cannot be written.*VOICE_PACKS_DIR/);
  });
});
