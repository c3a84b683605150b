import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { runFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { BadClip, checkAmbience, checkFormat, checkLine, writeChecked } from '../../tools/voice/clip-checks.js';
import { describeWithFfmpeg, ffmpeg } from './ffmpeg.js';

const CALL = packageFile('audio', 'en', 'call.seer.1.ogg');
const SLEEP = packageFile('audio', 'en', 'sleep.seer.1.ogg');
const AMBIENCE = packageFile('audio', 'ambience.ogg');

const scratch = mkdtempSync(join(tmpdir(), 'locutor-clips-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A good clip, encoded again with these options of FFmpeg. */
async function altered(source: string, options: string) {
  const file = join(scratch, 'altered.ogg');
  await runFfmpeg(ffmpeg, ['-y', '-i', source, '-c:a', 'libopus', ...options.split(' '), file]);
  return file;
}

describeWithFfmpeg('the renderer', () => {
  it('takes a good line', () => checkLine(ffmpeg, 'call.seer', CALL));

  it.each([
    ['sleep.seer', '-af volume=2dB', /is at -1[34].* LUFS/],
    ['sleep.seer', '-af volume=-2dB', /is at -1[78].* LUFS/],
    ['sleep.seer', '-af apad=whole_dur=2.1', /may take 2 s/],
    ['short.seer', '-af apad=whole_dur=2.6', /may take 2.5 s/],
    ['at-once.more', '-af apad=whole_dur=2.6', /may take 2.5 s/],
    ['at-once.look', '-af apad=whole_dur=2.6', /may take 2.5 s/],
    ['at-once.open', '-af apad=whole_dur=4.1', /may take 4 s/],
    ['dawn', '-af apad=whole_dur=7.1', /may take 7 s/],
    ['sleep.seer', '-ac 1', /not in stereo/],
    ['sleep.seer', '-ar 24000', /at 48 kHz/],
    ['sleep.seer', '-frame_duration 40', /not in 20 ms frames/],
  ] as const)('refuses %s made with %s', async (line, options, reason) => {
    const checking = checkLine(ffmpeg, line, await altered(SLEEP, options));
    await expect(checking).rejects.toThrow(reason);
    await expect(checking).rejects.toBeInstanceOf(BadClip);
  });

  it('takes the ambience, which lies well under the voice and loops with no seam', () =>
    checkAmbience(ffmpeg, AMBIENCE));

  it.each([
    ['is too loud', '-af volume=1dB', /of -32/],
    ['starts from silence, as an encoder leaves it', '-t 19.9935', /dips/],
    ['starts with a click', "-t 19.9935 -af aeval='val(ch)+0.3*eq(n,100)':c=same", /clicks/],
  ])('refuses an ambience that %s', async (_, options, reason) => {
    await expect(checkAmbience(ffmpeg, await altered(AMBIENCE, options))).rejects.toThrow(reason);
  });

  it('replaces a clip only with one that passes', async () => {
    const folder = mkdtempSync(join(scratch, 'voice-'));
    const file = join(folder, 'line.ogg');
    copyFileSync(CALL, file);
    await expect(writeChecked(file, Buffer.from('noise'), checkFormat)).rejects.toThrow(/not Ogg Opus/);
    expect(readdirSync(folder)).toEqual(['line.ogg']);
    expect(readFileSync(file).equals(readFileSync(CALL))).toBe(true);
    await writeChecked(file, readFileSync(SLEEP), checkFormat);
    expect(readFileSync(file).equals(readFileSync(SLEEP))).toBe(true);
  });
});
