import { once } from 'node:events';
import { Failure } from '../lib/failure.js';
import { catalogueOf, type Language } from '../i18n/language.js';
import type { GameRecord } from '../rules/record.js';
import { RecordFault } from './fault.js';
import { parseRecord } from './parse.js';
import { labelOf, readRecordFile } from './record-file.js';
import { replayRecord } from './replay.js';
import { jsonOf, splitRecords } from './split.js';
import { namesOf, storyOf } from './story.js';
import { summaryOf } from './summary.js';

/** A file that holds something else altogether would otherwise get a message for every line. */
const MAX_FAULTS_SHOWN = 20;

export interface ReplayOptions {
  readonly language: Language;
  readonly json: boolean;
  /** Only this record of the file, counted from 1. */
  readonly record?: number;
  /** Draws the game. It takes a single record. */
  readonly draw?: (record: GameRecord, names: readonly string[]) => Promise<void>;
}

/** Prints every legal record of a file, and then fails with the faults of the others, if there are any. */
export async function replayFile(path: string, options: ReplayOptions): Promise<void> {
  const label = labelOf(path);
  const texts = splitRecords(await readRecordFile(path));
  const count = `${label} holds ${texts.length} ${texts.length === 1 ? 'record' : 'records'}`;
  if (texts.length === 0) throw new Failure(`${label} is empty: it holds no record.`);
  if ((options.record ?? 1) > texts.length) throw new Failure(`There is no record ${options.record}: ${count}.`);
  if (options.draw && options.record === undefined && texts.length > 1) {
    throw new Failure(`A picture shows one game, and ${count}. Pick one, as in --record 1.`);
  }

  const messages: string[] = [];
  let faults = 0;
  for (const [index, text] of texts.entries()) {
    const number = index + 1;
    if ((options.record ?? number) !== number) continue;
    try {
      await replayOne(parseRecord(jsonOf(text)), texts.length > 1 ? number : null, options);
    } catch (error) {
      if (!(error instanceof RecordFault)) throw error;
      if (++faults > MAX_FAULTS_SHOWN) continue;
      messages.push(`${label}, record ${number} (line ${text.line}): ${error.message}.`);
    }
  }
  if (faults > messages.length) messages.push(`Records with faults: ${faults} in all.`);
  if (faults > 0) throw new Failure(messages.join('\n'));
}

async function replayOne(record: GameRecord, number: number | null, options: ReplayOptions): Promise<void> {
  const { language, json, draw } = options;
  const played = replayRecord(record);
  const names = namesOf(record, language);
  if (json) await print(JSON.stringify(summaryOf(played)));
  else if (number === null) await print(storyOf(played, names, language));
  else
    await print(
      `=== ${catalogueOf(language).telling.headings.game(number)} ===\n\n${storyOf(played, names, language)}\n`,
    );
  await draw?.(record, names);
}

/** Waits for a slow reader, so that a long file's output does not pile up in memory. */
async function print(text: string): Promise<void> {
  if (process.stdout.write(`${text}\n`) || process.stdout.destroyed) return;
  // A reader that has left, such as `head`, ends the wait with an error.
  await once(process.stdout, 'drain').catch(() => undefined);
}
