import type { Line } from '../../../i18n/spoken.js';
import { linesToTell } from '../../../script/announcements.js';
import { cueAfterBreak, cuesOf, repeatedCue } from '../../../script/cues.js';
import type { Script } from '../../../script/script.js';
import { nightTimeline } from '../../../script/timeline.js';
import { warningLine, warningsWithin } from '../../../script/warnings.js';
import { isOwn } from '../deck/cards.js';
import { MS_PER_LETTER, wordsFor } from '../sound/phone-speech.js';
import { takesOf } from '../sound/voices.js';
import type { DrawnNight } from './told.js';

/** All that a game can say, with any pause, repeat or answer. */
export function linesOf(script: Script): Line[] {
  const cues = cuesOf(script).flatMap((cue) => [cue, repeatedCue(cue), cueAfterBreak(cue)]);
  return [
    ...cues.flatMap(({ lines }) => lines),
    ...linesToTell(script),
    ...warningsWithin(Infinity).map(warningLine),
    'real.day.vote',
  ];
}

export function nightLengthMs(script: Script, { cards, announced }: DrawnNight): number {
  const speakingMs = (lines: readonly Line[]): number =>
    lines.reduce((sum, line) => sum + (takesOf(line)[0]?.lengthMs ?? 0), 0);
  const ownWords = script
    .flatMap(({ own = -1 }) => cards[own] ?? [])
    .filter(isOwn)
    .map(wordsFor)
    .join('');
  return (nightTimeline(script, speakingMs, announced).at(-1)?.startMs ?? 0) + ownWords.length * MS_PER_LETTER;
}
