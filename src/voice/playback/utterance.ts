import type { NarratedGame } from '../../runner/ports/narrator.js';
import { spokenText, variantFor } from '../../i18n/spoken.js';
import type { Line } from '../../i18n/spoken.js';
import { CUES, isNightLine, type ClipFiles, type ClipLength } from './clip-library.js';
import { FRAME_MS, type Clip } from './opus.js';

/** After each line. A mixed line spends part of it on its bridge and tail, so both kinds take the same time. */
const PAUSE_FRAMES = 20;
/** A line with no clip still needs time to be read on the table. */
const READING_MS_PER_LETTER = 60;

/** A line as one game plays it. */
export interface Utterance<Kept = Clip> {
  readonly cue: Kept | [];
  readonly speech: Kept | [];
  readonly isNight: boolean;
  /** The loop that runs under this line and after it, if any. */
  readonly ambience: Kept | null;
}

type Clips<Kept> = Pick<ClipFiles<Kept>, 'sound' | 'nearest' | 'hasVoice'>;
type Speaker = Pick<NarratedGame, 'id' | 'options'>;

export function utteranceOf<Kept>(library: Clips<Kept>, { id, options }: Speaker, line: Line): Utterance<Kept> {
  const { language, voicePack: pack } = options;
  const cue = CUES.find((name) => line === name || line === `real.day.${name}`);
  const isNight = isNightLine(line);
  const take = { pack, language, line, variant: variantFor(id, language, line) };
  return {
    cue: (cue && library.sound(`cue-${cue}`)) ?? [],
    speech: (library.hasVoice(pack, language) ? library.nearest(take) : null) ?? [],
    isNight,
    ambience: isNight && options.ambience ? library.sound('ambience') : null,
  };
}

export const framesOf = ({ cue, speech }: Utterance<ClipLength>): number => cue.length + speech.length + PAUSE_FRAMES;

/** With its cue and the pause after it. */
export function lineLengthMs(library: Clips<ClipLength>, game: Speaker, line: Line): number {
  const utterance = utteranceOf(library, game, line);
  const unspoken = utterance.speech.length > 0 ? '' : spokenText(game.options.language, line, game.id);
  return framesOf(utterance) * FRAME_MS + unspoken.length * READING_MS_PER_LETTER;
}
