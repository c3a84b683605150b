import type { Logger } from 'pino';
import type { NarratedGame, Narrator } from '../host/narrator.js';
import type { VoiceGateway } from '../host/voice-gateway.js';
import { ALL_LINES, spokenText, variantFor } from '../i18n/spoken.js';
import type { Line } from '../table/lines.js';
import { ServerVoice, type ServerVoiceContext } from './server-voice.js';
import { FrameTimer } from './playback/frame-timer.js';
import { CUES, isNightLine, ClipLibrary } from './playback/clip-library.js';
import { Mixer } from './playback/mixer.js';
import { OPUS_PACKAGE } from './playback/opus.js';
import { lengthMsOf, Playlist, type Utterance } from './playback/playlist.js';
import { DEFAULT_WAITS, type Waits } from './waits.js';

/** A line with no clip still needs time to be read on the table. */
const READING_MS_PER_LETTER = 60;

export interface NarratorOptions {
  readonly gateway: VoiceGateway;
  /** It need not exist. */
  readonly packsDir: string;
  readonly log: Logger;
  readonly waits?: Partial<Waits>;
  /** The package that mixes, if not @discordjs/opus. */
  readonly opusPackage?: string;
}

export interface VoiceNarrator extends Narrator {
  /** The voice connections that are open or opening. */
  connections(): number;
}

export async function createNarrator(options: NarratorOptions): Promise<VoiceNarrator> {
  const { gateway, packsDir, log, opusPackage } = options;
  const waits = { ...DEFAULT_WAITS, ...options.waits };
  const library = new ClipLibrary(packsDir, (path, err) => log.warn({ path, err }, 'a clip cannot be played'));
  const ambience = library.sound('ambience');
  const mixer =
    ambience &&
    new Mixer({ ambience, opusPackage }, (error) => {
      const cause = String(error).split('\n')[0];
      log.warn({ cause }, `${OPUS_PACKAGE} is not working, so lines play dry, with the ambience between them`);
    });

  const booths = new Map<string, ServerVoice>();
  const surroundings: ServerVoiceContext = {
    gateway,
    waits,
    log,
    clock: new FrameTimer(),
    newPlaylist: () => new Playlist(mixer, waits.holdMs),
    onVacant: (guildId) => booths.delete(guildId),
  };
  let isClosed = false;

  function utteranceOf(
    { id, options: { language, voicePack, ambience: hasAmbience } }: NarratedGame,
    line: Line,
  ): Utterance {
    const cue = CUES.find((name) => name === line);
    const isNight = isNightLine(line);
    return {
      cue: (cue && library.sound(`cue-${cue}`)) ?? [],
      speech: library.nearest({ pack: voicePack, language, line, variant: variantFor(id, language, line) }) ?? [],
      isNight,
      ambience: isNight && hasAmbience ? ambience : null,
    };
  }

  const toMix = (utterances: readonly Utterance[]): Utterance[] =>
    utterances.filter((utterance) => utterance.ambience && utterance.speech.length > 0);

  function inBooth(guildId: string, work: (booth: ServerVoice) => void): void {
    const booth = booths.get(guildId);
    try {
      if (booth) work(booth);
    } catch (err) {
      log.error({ err, guildId }, 'the voice failed');
    }
  }

  const stopWatching = gateway.watch((guildId, change) => inBooth(guildId, (booth) => booth.presence.notice(change)));

  return {
    attend(game, channelId, report) {
      if (isClosed) return;
      if (!booths.has(game.guildId)) booths.set(game.guildId, new ServerVoice(game.guildId, surroundings));
      inBooth(game.guildId, (booth) => {
        booth.attend(game.id, channelId, report);
        for (const { speech } of toMix(ALL_LINES.map((line) => utteranceOf(game, line)))) void mixer?.mix(speech);
        for (const { speech } of toMix([utteranceOf(game, 'opening')])) mixer?.hurry(speech);
      });
    },
    say(game, lines) {
      inBooth(game.guildId, (booth) => {
        const utterances = lines.map((line) => utteranceOf(game, line));
        for (const { speech } of toMix(utterances).reverse()) mixer?.hurry(speech);
        booth.say(game.id, utterances);
      });
    },
    lengthMs(game, line) {
      const utterance = utteranceOf(game, line);
      const unspoken = utterance.speech.length > 0 ? '' : spokenText(game.options.language, line, game.id);
      return lengthMsOf(utterance) + unspoken.length * READING_MS_PER_LETTER;
    },
    release: (game) => inBooth(game.guildId, (booth) => booth.release(game.id)),
    packs: () => library.packs(),
    connections: () => [...booths.values()].filter((booth) => booth.presence.link).length,
    async close() {
      isClosed = true;
      stopWatching();
      for (const guildId of booths.keys()) inBooth(guildId, (booth) => booth.close());
      await mixer?.close();
    },
  };
}
