import type { NarratedGame } from '../../runner/ports/narrator.js';
import { runsOn } from '../../i18n/sentences.js';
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
  /** The next line goes on with its sentence. Only the silence that clips begin and end with lies between them. */
  readonly runsOn?: boolean;
  /** The loop that runs under this line and after it, if any. */
  readonly ambience: Kept | null;
}

type Clips<Kept> = Pick<ClipFiles<Kept>, 'sound' | 'nearest' | 'hasVoice'>;
type Speaker = Pick<NarratedGame, 'id' | 'options'>;

/** The game's id picks the wording, unless `variant` is given. */
export function utteranceOf<Kept>(
  library: Clips<Kept>,
  { id, options }: Speaker,
  line: Line,
  variant: number = variantFor(id, options.language, line),
): Utterance<Kept> {
  const { language, voicePack: pack } = options;
  const cue = CUES.find((name) => line === name || line === `real.day.${name}`);
  const isNight = isNightLine(line);
  return {
    cue: (cue && library.sound(`cue-${cue}`)) ?? [],
    speech: (library.hasVoice(pack, language) ? library.nearest({ pack, language, line, variant }) : null) ?? [],
    isNight,
    runsOn: runsOn(line),
    ambience: isNight && options.ambience ? library.sound('ambience') : null,
  };
}

export const framesOf = (utterance: Utterance<ClipLength>): number =>
  utterance.cue.length + utterance.speech.length + (utterance.runsOn ? 0 : PAUSE_FRAMES);

/** The parts of each sentence as one utterance, so that it is mixed as one, and is never given up halfway. */
export function joined(utterances: readonly Utterance[]): Utterance[] {
  const sentences: Utterance[] = [];
  for (const next of utterances) {
    const start = sentences.at(-1)?.runsOn ? sentences.pop() : undefined;
    sentences.push(start ? { ...next, speech: [...start.speech, ...next.speech] } : next);
  }
  return sentences;
}

/** With its cue and the pause after it. */
export function lengthMsOf(utterance: Utterance<ClipLength>, text: () => string): number {
  return framesOf(utterance) * FRAME_MS + (utterance.speech.length > 0 ? 0 : text().length * READING_MS_PER_LETTER);
}

export function lineLengthMs(library: Clips<ClipLength>, game: Speaker, line: Line): number {
  return lengthMsOf(utteranceOf(library, game, line), () => spokenText(game.options.language, line, game.id));
}
