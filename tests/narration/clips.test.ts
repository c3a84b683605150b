import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VOICED_LANGUAGES } from '../../src/i18n/language.js';
import { packageFile } from '../../src/lib/package-files.js';
import { packEntries } from '../../src/voice/packs/entries.js';
import { checkFormat } from '../../tools/voice/clip-checks.js';
import { entryFor, readManifest } from '../../tools/voice/manifest.js';
import { VOICES } from '../../tools/voice/voices.js';

const AUDIO = packageFile('audio');
const FILES = readdirSync(AUDIO, { recursive: true, encoding: 'utf8' }).map((file) => join(AUDIO, file));

describe.each(VOICED_LANGUAGES)('the built-in voice in %s', (language) => {
  const folder = join(AUDIO, language);
  const clips = packEntries(language);

  it('has a clip for every line, and no other', () => {
    const present = readdirSync(folder).filter((file) => !file.startsWith('.'));
    expect(present.sort()).toEqual(clips.map(({ name }) => `${name}.ogg`).sort());
  });

  it("has no stale or altered clip: each is the one that the renderer made and checked, from today's text and voice", () => {
    const today = clips.map(({ name, text }) => [name, entryFor(folder, name, text, VOICES[language]) ?? 'missing']);
    expect(readManifest(folder).clips, 'Run "npm run voice:render"').toEqual(Object.fromEntries(today));
  });
});

describe('the audio folder', () => {
  it('holds the ambience and the cues in the format that Discord plays, and no other sound', async () => {
    const sounds = FILES.filter(
      (file) => file.endsWith('.ogg') && !VOICED_LANGUAGES.some((language) => dirname(file) === join(AUDIO, language)),
    );
    expect(sounds.sort()).toEqual(['ambience', 'cue-dawn', 'cue-vote'].map((name) => join(AUDIO, `${name}.ogg`)));
    for (const file of sounds) await checkFormat(file);
  });

  it('stays under 45 MB, with its credits', () => {
    expect(FILES.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(45e6);
    expect(readFileSync(join(AUDIO, 'CREDITS.md'), 'utf8')).toMatch(/Kokoro.*Apache-2\.0/);
  });
});
