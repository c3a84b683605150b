import { writeFile } from 'node:fs/promises';
import { Command, InvalidArgumentError } from 'commander';
import { Failure } from '../lib/failure.js';
import type { RevealRequest } from '../runner/ports/painter.js';
import type { Language } from '../i18n/language.js';
import { describeFileError, labelOf } from './replay/record-file.js';
import { confirmOverwrite } from './shared/confirm.js';
import { languageOption } from './shared/options.js';

interface Flags {
  readonly language: Language;
  readonly json?: true;
  readonly coach?: true;
  readonly record?: number;
  readonly picture?: string;
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('Work a finished game out again from its record, and tell it as a story')
    .argument('<file>', 'one record, or one on each line; "-" reads standard input')
    .addOption(languageOption())
    .option('--json', 'print one line of JSON for each record instead')
    .option('--coach', "add the coach's reading: what the claims showed, and each player's best vote")
    .option('--record <number>', 'replay only this record of the file, counted from 1', recordNumber)
    .option('--picture <out.png>', 'also draw the game', pngPath)
    .action(async (file: string, { language, json, coach, record, picture }: Flags) => {
      await confirmOverwrite(picture);
      const { replayFile } = await import('./replay/run.js');
      await replayFile(file, {
        language,
        json: json ?? false,
        coach: coach && (await import('../computer/coach/coach.js')).coach,
        record,
        draw: picture ? (played, names) => savePicture(picture, { played, names, language }) : undefined,
      });
    });
}

function recordNumber(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed.trim())) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(typed);
}

/** Also keeps a slip of the arguments from writing a picture over a record. */
function pngPath(typed: string): string {
  if (!/\.png$/i.test(typed)) throw new InvalidArgumentError('The name must end in .png.');
  return typed;
}

async function savePicture(path: string, request: RevealRequest): Promise<void> {
  const { createPainter } = await import('../picture/painter.js');
  const painter = createPainter();
  try {
    const { png } = await painter.reveal(request);
    await writeFile(path, png).catch((error: unknown) => {
      throw new Failure(`Cannot write ${labelOf(path)}: ${describeFileError(error)}.`);
    });
  } finally {
    await painter.close();
  }
}
