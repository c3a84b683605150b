import { LANGUAGE_NAMES, type Language } from '../../i18n/language.js';
import { packEntries } from './entries.js';
import { LONGEST_LINE_SECONDS } from './master.js';

/** The lines to record, with how to name and import the files. */
export function recordingScript(language: Language): string {
  const entries = packEntries(language);
  const numberWidth = String(entries.length).length;
  const nameWidth = Math.max(...entries.map(({ name }) => name.length));
  return [
    `The Locutor's ${entries.length} lines in ${LANGUAGE_NAMES[language]}`,
    '',
    `Record one file a line (in any audio format), of at most ${LONGEST_LINE_SECONDS} s, into one folder.`,
    "Name each by the line's number or name: 1.wav or opening.1.wav. A line that you skip keeps the built-in voice.",
    'The lines named real.* are for tables with real cards.',
    'Keep at-once.* brief: a night played at once waits for them. The dead.* lines follow an ending.* line, one for each death.',
    'A lead.* line runs on into number.* lines, with no pause. Keep your voice up at the end of it, and of number.*-then.',
    'The lines named teach.* are the lesson for a first game.',
    `Then run: locutor voice import FOLDER --language ${language}`,
    '',
    ...entries.map(
      ({ number, name, text }) => `${String(number).padStart(numberWidth)}  ${name.padEnd(nameWidth)}  ${text}`,
    ),
  ].join('\n');
}
