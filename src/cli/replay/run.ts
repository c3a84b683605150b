import { once } from 'node:events';
import { Failure } from '../../lib/failure.js';
import { catalogueOf, type Language } from '../../i18n/language.js';
import type { Coaching } from '../../rules/day/coaching.js';
import { isCoached } from '../../rules/deck/coached-decks.js';
import type { Board } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import type { Seat } from '../../rules/places.js';
import type { GameRecord, PlayedGame } from '../../rules/record/record.js';
import { boardIn } from '../../rules/record/recorded-board.js';
import { RecordFault } from '../../replay/fault.js';
import { parseRecord } from '../../replay/parse.js';
import { labelOf, readRecordFile } from './record-file.js';
import { replayRecord } from '../../replay/replay.js';
import { jsonOf, type RecordText, splitRecords } from './split.js';
import { coachingStory, namesOf, silentCoachStory, storyOf } from '../../replay/story.js';
import { summaryOf } from './summary.js';

/** A file that holds something else altogether would otherwise get a message for every line. */
const MAX_ERRORS_SHOWN = 20;
const MAX_ERRORS_IN_A_ROW = 1000;

export interface ReplayOptions {
  readonly language: Language;
  readonly json: boolean;
  /** Adds the coach's reading. */
  readonly coach?: (night: Night, board: Board, advised: readonly Seat[]) => Coaching;
  /** Only this record of the file, counted from 1. */
  readonly record?: number;
  /** Draws the game. It takes a single record. */
  readonly draw?: (played: PlayedGame, names: readonly string[]) => Promise<void>;
}

/** Prints every legal record of a file, and then fails with the errors of the others, if there are any. */
export async function replayFile(path: string, options: ReplayOptions): Promise<void> {
  const label = labelOf(path);
  const messages: string[] = [];
  let count = 0;
  let errors = 0;
  let errorsInARow = 0;
  for (const { text, isAlone } of lookingAhead(splitRecords(await readRecordFile(path)))) {
    const number = ++count;
    if (options.draw && options.record === undefined && !isAlone) {
      throw new Failure(`A picture shows one game, and ${label} holds several. Pick one, as in --record 1.`);
    }
    if ((options.record ?? number) !== number) continue;
    try {
      await replayOne(parseRecord(jsonOf(text)), isAlone ? null : number, options);
      errorsInARow = 0;
    } catch (error) {
      if (!(error instanceof RecordFault)) throw error;
      if (++errors <= MAX_ERRORS_SHOWN)
        messages.push(`${label}, record ${number} (line ${text.line}): ${error.message}.`);
      if (++errorsInARow === MAX_ERRORS_IN_A_ROW) {
        messages.push(`Stopped at line ${text.line}, after ${errorsInARow} records in a row with errors.`);
        break;
      }
    }
    if (options.record === number) break;
  }
  if (count === 0) throw new Failure(`${label} is empty: it holds no record.`);
  if ((options.record ?? 1) > count) {
    throw new Failure(
      `There is no record ${options.record}: ${label} holds ${count} ${count === 1 ? 'record' : 'records'}.`,
    );
  }
  if (errors > MAX_ERRORS_SHOWN) messages.push(`Records with errors: ${errors} in all.`);
  if (errors > 0) throw new Failure(messages.join('\n'));
}

/** Reads one record ahead, since the only game of a file is told without a heading. */
function* lookingAhead(texts: Iterable<RecordText>): Generator<{ text: RecordText; isAlone: boolean }> {
  let previous: RecordText | undefined;
  let isAlone = true;
  for (const text of texts) {
    if (previous) yield { text: previous, isAlone: (isAlone = false) };
    previous = text;
  }
  if (previous) yield { text: previous, isAlone };
}

const SILENT_COACH = { enemyOdds: null, votes: null, silent: 'unproven-deck' } as const;

async function replayOne(record: GameRecord, number: number | null, options: ReplayOptions): Promise<void> {
  const { language, json, draw } = options;
  const played = replayRecord(record);
  const names = namesOf(record, language);
  const { night } = played;
  const board = boardIn(record, night.setup.seats);
  const isSilent = options.coach !== undefined && !isCoached(night.setup.deck);
  const coaching = isSilent ? undefined : options.coach?.(night, board, night.setup.seats);
  if (json) {
    const coach = coaching && { enemyOdds: coaching.enemyOdds, votes: coaching.advice.map(({ target }) => target) };
    await print(JSON.stringify({ ...summaryOf(played), coach: isSilent ? SILENT_COACH : coach }));
  } else {
    const reading = isSilent
      ? silentCoachStory(language)
      : coaching && coachingStory(coaching, night, board, names, language);
    const story = [storyOf(played, names, language), reading ?? []].flat().join('\n\n');
    await print(
      number === null ? story : `=== ${catalogueOf(language).telling.headings.game(number)} ===\n\n${story}\n`,
    );
  }
  await draw?.(played, names);
}

/** Waits for a slow reader, so that a long file's output does not pile up in memory. */
async function print(text: string): Promise<void> {
  if (process.stdout.write(`${text}\n`) || process.stdout.destroyed) return;
  // A reader that has left, such as `head`, ends the wait with an error.
  await once(process.stdout, 'drain').catch(() => undefined);
}
