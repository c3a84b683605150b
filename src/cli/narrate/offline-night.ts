import { randomInt } from 'node:crypto';
import type { NarratedGame } from '../../runner/ports/narrator.js';
import { gameWords } from '../../i18n/game-words.js';
import { LANGUAGE_NAMES } from '../../i18n/language.js';
import { messages } from '../../i18n/messages.js';
import { spokenText } from '../../i18n/spoken.js';
import { Failure } from '../../lib/failure.js';
import { MINUTE, minutesAndSeconds } from '../../lib/time.js';
import { rolesIn, type Deck } from '../../rules/deck/deck.js';
import { drawCalls } from '../../rules/draws/drawn-calls.js';
import type { Random } from '../../rules/random.js';
import { scriptFor, type ScriptOptions } from '../../script/script.js';
import { gameTimeline, nightTimeline, type Passage, type SpeakingTime } from '../../script/timeline.js';
import type { ClipLibrary } from '../../voice/playback/clip-library.js';
import { openMixer } from '../../voice/playback/mixer.js';
import { FRAME_MS, OPUS_PACKAGE, type Clip } from '../../voice/playback/opus.js';
import { record } from '../../voice/playback/recording.js';
import { lineLengthMs, utteranceOf } from '../../voice/playback/utterance.js';
import { libraryWith } from '../shared/packs.js';
import { printedScript } from './printed-script.js';
import type { SoundFile } from './sound-file.js';

export interface OfflineRequest {
  readonly deck: Deck;
  readonly options: ScriptOptions & NarratedGame['options'] & { readonly nudge: boolean };
  /** Without them it ends at dawn. */
  readonly dayMinutes?: number;
  readonly packsDir: string | null;
  /** The package that mixes, if not @discordjs/opus. */
  readonly opusPackage?: string;
}

/** A narration for real cards with no Discord: a script to read from, and a file to play. */
export class OfflineNight {
  private readonly library: ClipLibrary;
  private readonly game: Pick<NarratedGame, 'id' | 'options'>;
  private readonly passages: readonly Passage[];

  constructor(
    private readonly request: OfflineRequest,
    private readonly warn: (text: string) => void,
    random: Random = randomInt,
  ) {
    const { deck, options, dayMinutes, packsDir } = request;
    this.library = libraryWith(options.voicePack === null ? [] : [options.voicePack], packsDir, options.language, warn);
    // The id picks each line's wording, so the same deck always gives the same script, but for its draws.
    this.game = { id: deck.join(), options };
    const speakingMs: SpeakingTime = (lines) =>
      lines.reduce((total, line) => total + lineLengthMs(this.library, this.game, line), 0);
    const nightCalls = drawCalls(deck, random);
    const script = scriptFor({ deck, options, nightCalls, realCards: options });
    this.passages =
      dayMinutes === undefined
        ? nightTimeline(script, speakingMs)
        : gameTimeline(script, dayMinutes * MINUTE, speakingMs);
  }

  get script(): string {
    const { deck, options } = this.request;
    const { language } = options;
    return printedScript(deck, this.passages, language, (line) => spokenText(language, line, this.game.id));
  }

  /** Writes one sound file, and gives a sentence that says so. */
  async write(file: SoundFile): Promise<string> {
    const { language, voicePack } = this.request.options;
    if (!this.library.hasVoice(voicePack, language)) {
      throw new Failure(messages(language).narrateCommand.noVoice(LANGUAGE_NAMES[language]));
    }
    const { oggOf } = await import('../../voice/playback/write-ogg.js');
    const sound = this.record();
    const title = rolesIn(this.request.deck)
      .map((role) => gameWords(language).roles[role].name)
      .join(', ');
    await file.save(await oggOf(sound, title), title);
    return messages(language).realCards.script.written(file.name, minutesAndSeconds(sound.length * FRAME_MS));
  }

  private record(): Clip {
    const { options, opusPackage } = this.request;
    const ambience = options.ambience ? this.library.sound('ambience') : null;
    const mixer =
      ambience &&
      openMixer({ ambience, opusPackage }, () =>
        this.warn(messages(options.language).narrateCommand.noMixer(OPUS_PACKAGE)),
      );
    const passages = this.passages.map(({ startMs, lines }) => ({
      startMs,
      utterances: lines.map((line) => utteranceOf(this.library, this.game, line)),
    }));
    return record(passages, mixer);
  }
}
