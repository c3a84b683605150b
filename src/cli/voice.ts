import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { Failure } from '../lib/failure.js';
import { LANGUAGE_NAMES, type Language } from '../i18n/language.js';
import type { Imported } from '../voice/packs/import.js';
import { confirm } from './shared/confirm.js';
import { languageOption } from './shared/options.js';

interface VoiceOptions {
  readonly language: Language;
  readonly name?: string;
}

export function voiceCommand(): Command {
  const voice = new Command('voice').description('record your own voice for the Locutor');
  voice
    .command('script')
    .description('list the lines to record')
    .addOption(languageOption())
    .action(async ({ language }: VoiceOptions) => {
      const { recordingScript } = await import('../voice/packs/script.js');
      console.log(recordingScript(language));
    });
  voice
    .command('import')
    .description('master a folder of recordings into a voice pack (needs FFmpeg)')
    .argument('<folder>', 'the recordings, each named for its line')
    .option('--name <name>', "the pack's name (default: the folder's)")
    .addOption(languageOption())
    .action(importPack);
  return voice;
}

async function importPack(recordings: string, { language, name }: VoiceOptions): Promise<void> {
  const { readSettingsWithoutToken } = await import('../ops/settings.js');
  const { packEntries } = await import('../voice/packs/entries.js');
  const { requireFfmpeg } = await import('../voice/packs/ffmpeg.js');
  const { clipsInPack, importRecordings } = await import('../voice/packs/import.js');
  const { packNameFrom } = await import('../voice/packs/names.js');

  const { voicePacksDir, ffmpegBin } = readSettingsWithoutToken();
  const pack = packNameFrom(name ?? basename(resolve(recordings)));
  const destination = resolve(voicePacksDir, pack, language);
  const ffmpeg = requireFfmpeg(ffmpegBin);
  let answer: Promise<boolean> | undefined;
  const mayReplace = (clip: { name: string }): Promise<boolean> =>
    (answer ??= confirm(`The pack "${pack}" already has ${clip.name}. Replace it, and any others that it has?`));
  const results = await importRecordings({ ffmpeg, recordings, destination, language, mayReplace }, showProgress);

  const skipped = results.filter((result) => 'problem' in result);
  if (skipped.length > 0)
    console.error(['', 'Skipped:', ...skipped.map(({ file, problem }) => `  ${file} ${problem}.`)].join('\n'));
  const imported = results.length - skipped.length;
  if (imported === 0 && (await answer) === false) throw new Failure(`The pack "${pack}" was left as it is.`);
  if (imported === 0) {
    throw new Failure(
      `${recordings} holds no usable recording. "locutor voice script" lists the lines and their names.`,
    );
  }
  const [held, all] = [clipsInPack(destination, language), packEntries(language).length];
  console.log(`\nImported ${imported} of ${results.length} into ${destination}`);
  const [oldClipsIn] = results.flatMap((result) => ('clip' in result && result.oldClipIn) || []);
  if (oldClipsIn) console.log(`The clips that were replaced are in ${oldClipsIn}`);
  console.log(`The pack "${pack}" has ${held} of the ${all} lines in ${LANGUAGE_NAMES[language]}.`);
  if (held < all) console.log('The built-in voice says the rest.');
}

function showProgress(result: Imported, done: number, total: number): void {
  console.log(`[${done}/${total}] ${result.file}: ${'clip' in result ? result.clip.name : 'skipped'}`);
}
