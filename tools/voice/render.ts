import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Command, Option } from 'commander';
import { gameWords } from '../../src/i18n/game-words.js';
import { LANGUAGES, VOICED_LANGUAGES, type Language } from '../../src/i18n/language.js';
import { packageFile } from '../../src/lib/package-files.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { packEntries } from '../../src/voice/packs/entries.js';
import { requireFfmpeg } from '../../src/voice/packs/ffmpeg.js';
import { master } from '../../src/voice/packs/master.js';
import { BadClip, checkLine, writeChecked } from './clip-checks.js';
import { speak } from './kokoro.js';
import { entryFor, readManifest, type Entry } from './manifest.js';
import { voiceFor, VOICES } from './voices.js';

interface Options {
  readonly language?: Language;
  readonly out: string;
  readonly voice?: string;
  readonly every: string;
}

async function render(ffmpeg: string, language: Language, options: Options): Promise<void> {
  const folder = join(options.out, language);
  const usual = VOICES[language] ?? program.error(`${language} has no voice in tools/voice/voices.ts.`);
  const voice = { ...usual, name: options.voice ?? usual.name };
  const clips = packEntries(language).filter(({ number }) => number % Number(options.every) === 0);
  const roleNames = ROLE_IDS.map((role) => gameWords(language).roles[role].name);
  const before = readManifest(folder).clips;
  const entries: Record<string, Entry | undefined> = Object.fromEntries(clips.map(({ name }) => [name, before[name]]));
  const save = (): Promise<void> =>
    writeFile(`${folder}.json`, `${JSON.stringify({ roleNames, clips: entries }, null, 2)}\n`);

  await mkdir(folder, { recursive: true });
  const stale = clips.filter(
    ({ name, text }) => !before[name] || !isDeepStrictEqual(before[name], entryFor(folder, name, text, voice)),
  );
  let refused = 0;
  for (const [index, { line, name, text }] of stale.entries()) {
    console.log(`${language} ${index + 1}/${stale.length} ${name}`);
    const clip = await master(ffmpeg, await speak(text, voiceFor(voice, text)));
    try {
      await writeChecked(join(folder, `${name}.ogg`), clip, (file) => checkLine(ffmpeg, line, file));
    } catch (error) {
      if (!(error instanceof BadClip)) throw error;
      console.error(`${language} ${name} is refused: it ${error.message}.`);
      process.exitCode = 1;
      refused++;
      continue;
    }
    entries[name] = entryFor(folder, name, text, voice);
    // Saved after each clip, so that an interrupted run loses nothing.
    await save();
  }
  // Only files that an earlier run made are removed.
  const orphans = Object.keys(before).filter((name) => !(name in entries));
  await Promise.all(orphans.map((name) => rm(join(folder, `${name}.ogg`), { force: true })));
  await save();
  const [rendered, kept] = [stale.length - refused, clips.length - stale.length];
  console.log(`${language}: ${rendered} rendered, ${refused} refused, ${kept} kept, ${orphans.length} removed`);
}

const AUDIO = packageFile('audio');

const program = new Command('render')
  .description('Renders the clips whose text or voice changed.')
  .addOption(new Option('--language <language>', 'only this language').choices(LANGUAGES))
  .option('--out <folder>', 'where the clips go', AUDIO)
  .option('--voice <name>', 'try another of the Kokoro voices')
  .option('--every <n>', 'take every nth line, as a sample', '1')
  .parse();
const options = program.opts<Options>();

if (!/^[1-9]\d*$/.test(options.every)) program.error('--every takes a whole number from 1.');
if ((options.voice || options.every !== '1') && resolve(options.out) === AUDIO) {
  program.error('A trial would replace the built-in clips. Give it a folder of its own with --out.');
}

const ffmpeg = requireFfmpeg();
for (const language of options.language ? [options.language] : VOICED_LANGUAGES)
  await render(ffmpeg, language, options);
