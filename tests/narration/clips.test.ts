import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VOICED_LANGUAGES } from '../../src/i18n/language.js';
import { packageFile } from '../../src/lib/package-files.js';
import { readClip } from '../../src/voice/playback/ogg.js';
import { packEntries } from '../../src/voice/packs/entries.js';
import { runFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { loudnessOf, rawSamples, samplesOf } from '../../src/voice/packs/sound.js';
import { entryFor, readManifest } from '../../tools/voice/manifest.js';
import { VOICES } from '../../tools/voice/voices.js';
import { describeWithFfmpeg, ffmpeg } from './ffmpeg.js';

const AUDIO = packageFile('audio');
const AMBIENCE = join(AUDIO, 'ambience.ogg');
const FILES = readdirSync(AUDIO, { recursive: true, encoding: 'utf8' }).map((file) => join(AUDIO, file));
const fileOf = (language, name) => join(AUDIO, language, `${name}.ogg`);

describe.each(VOICED_LANGUAGES)('the built-in voice in %s', (language) => {
  const folder = join(AUDIO, language);
  const clips = packEntries(language);

  it('has a clip for every line, and no other', () => {
    const present = readdirSync(folder).filter((file) => !file.startsWith('.'));
    expect(present.sort()).toEqual(clips.map(({ name }) => `${name}.ogg`).sort());
  });

  it("has no stale clip: each was rendered from today's text and voice", () => {
    const today = clips.map(({ name, text }) => [name, entryFor(folder, name, text, VOICES[language]) ?? 'missing']);
    expect(readManifest(folder).clips, 'Run "npm run voice:render"').toEqual(Object.fromEntries(today));
  });

  it('keeps the night moving', () => {
    const longest = { call: 7, sleep: 2, short: 2.5 };
    const slow = clips.filter(
      ({ line, name }) => readClip(fileOf(language, name)).length * 0.02 > (longest[line.split('.')[0]] ?? 7),
    );
    expect(slow.map(({ name }) => name)).toEqual([]);
  });
});

describe('the audio folder', () => {
  it('holds Ogg Opus at 48 kHz, in stereo, in 20 ms frames', () => {
    const sounds = FILES.filter((file) => file.endsWith('.ogg'));
    expect(sounds).toEqual(
      expect.arrayContaining([AMBIENCE, join(AUDIO, 'cue-dawn.ogg'), join(AUDIO, 'cue-vote.ogg')]),
    );
    for (const file of sounds) {
      const bytes = readFileSync(file);
      const head = bytes.subarray(bytes.indexOf('OpusHead'));
      expect({ channels: head[9], rate: head.readUInt32LE(12) }, file).toEqual({ channels: 2, rate: 48_000 });
      // The reader refuses frames of any other length.
      expect(() => readClip(file), file).not.toThrow();
    }
  });

  it('stays under 25 MB, with its credits', () => {
    expect(FILES.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(25e6);
    expect(readFileSync(join(AUDIO, 'CREDITS.md'), 'utf8')).toMatch(/Kokoro.*Apache-2\.0/);
  });
});

/** One FFmpeg measures several clips, since starting it takes longer than a clip does. */
async function loudnessByName(folder, names) {
  const inputs = names.flatMap((name) => ['-c:a', 'libopus', '-i', join(folder, name)]);
  const meters = names.map((_, index) => `[${index}]ebur128=framelog=verbose`).join(';');
  const { log } = await runFfmpeg(ffmpeg, [...inputs, '-filter_complex', meters, '-f', 'null', '-']);
  const readings = [...log.matchAll(/ebur128_(\d+) @[^\n]*Summary:\s+Integrated loudness:\s+I:\s+(\S+)/g)];
  // Some releases also report before they start, so the last reading counts.
  return Object.fromEntries(readings.map(([, index, lufs]) => [names[Number(index)], Number(lufs)]));
}

describeWithFfmpeg('the sound', () => {
  it.each(VOICED_LANGUAGES)('of every line in %s is at -16 LUFS, within 1', async (language) => {
    const names = packEntries(language).map(({ name }) => `${name}.ogg`);
    const loudness = {};
    for (let from = 0; from < names.length; from += 15) {
      Object.assign(loudness, await loudnessByName(join(AUDIO, language), names.slice(from, from + 15)));
    }
    expect(names.filter((name) => !(Math.abs(loudness[name] + 16) <= 1))).toEqual([]);
  });

  it('of the night lies well under the voice', async () => {
    expect(await loudnessOf(ffmpeg, readFileSync(AMBIENCE))).toBeCloseTo(-32, 0);
  });

  it('of the night has no dip or click where its last packet meets its first', async () => {
    const lap = readClip(AMBIENCE).length * 960;
    const twice = await runFfmpeg(ffmpeg, ['-stream_loop', '1', '-i', AMBIENCE, '-c', 'copy', '-f', 'nut', '-']);
    const decoded = await runFfmpeg(ffmpeg, ['-i', '-', ...rawSamples(1), '-'], twice.output);
    const samples = samplesOf(decoded.output);
    expect(samples.length).toBeGreaterThanOrEqual(2 * lap - 312);

    const windows = (from, to) =>
      Array.from({ length: (to - from) / 120 }, (_, index) =>
        samples.subarray(from + index * 120, from + index * 120 + 240),
      );
    const level = (window) => Math.hypot(...window);
    const jump = (window) => Math.max(...window.subarray(1).map((sample, index) => Math.abs(sample - window[index])));
    // The packets meet 312 samples before the lap ends, since the decoder skips that many at the start.
    const seam = windows(lap - 720, lap + 360);
    const around = [...windows(lap - 24_000, lap - 1920), ...windows(lap + 1920, lap + 24_000)];
    expect(Math.min(...seam.map(level))).toBeGreaterThan(Math.min(...around.map(level)));
    expect(Math.max(...seam.map(jump))).toBeLessThan(Math.max(...around.map(jump)));
  });
});
