import { LANGUAGE_NAMES, type Language } from '../../i18n/language.js';
import { clipsOf } from './clips.js';
import { LONGEST_LINE_SECONDS } from './master.js';

/** The lines to record, with how to name and import the files. */
export function recordingScript(language: Language): string {
  const clips = clipsOf(language);
  const numberWidth = String(clips.length).length;
  const nameWidth = Math.max(...clips.map(({ name }) => name.length));
  return [
    `The Locutor's ${clips.length} lines in ${LANGUAGE_NAMES[language]}`,
    '',
    `Record one file a line (in any audio format), of at most ${LONGEST_LINE_SECONDS} s, into one folder.`,
    "Name each by the line's number or name: 1.wav or opening.1.wav. A line that you skip keeps the built-in voice.",
    `Then run: locutor voice import FOLDER --language ${language}`,
    '',
    ...clips.map(
      ({ number, name, text }) => `${String(number).padStart(numberWidth)}  ${name.padEnd(nameWidth)}  ${text}`,
    ),
  ].join('\n');
}
