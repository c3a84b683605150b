import { systemClock, type Clock } from '../runner/ports/clock.js';
import type { NarratedGame, Narrator } from '../runner/ports/narrator.js';
import type { VoiceGateway } from '../runner/ports/voice-gateway.js';
import { RateLimit } from '../lib/rate-limit.js';
import type { VoiceLog } from './log.js';
import { ClipLibrary } from './playback/clip-library.js';
import { FrameTimer } from './playback/frame-timer.js';
import { openMixer } from './playback/mixer.js';
import { OPUS_PACKAGE } from './playback/opus.js';
import { Playlist } from './playback/playlist.js';
import { lineLengthMs, utteranceOf } from './playback/utterance.js';
import { ServerVoice, type ServerVoiceContext } from './server-voice.js';
import { DEFAULT_WAITS, type Waits } from './waits.js';

/** For each server. A join and its leave spend two of the 120 events a minute that all servers of a shard share. */
export const JOIN_LIMIT = { count: 8, perMs: 60_000 };

export interface NarratorOptions {
  readonly gateway: VoiceGateway;
  /** It need not exist. */
  readonly packsDir: string;
  readonly log: VoiceLog;
  readonly clock?: Clock;
  readonly waits?: Partial<Waits>;
  /** The package that mixes, if not @discordjs/opus. */
  readonly opusPackage?: string;
}

export interface VoiceNarrator extends Narrator {
  /** The voice connections that are open or opening. */
  connections(): number;
}

/** The whole voice, on the calling thread. The bot runs it in a thread of its own: see thread/. */
export function createNarrator(options: NarratorOptions): VoiceNarrator {
  const { gateway, packsDir, log, clock = systemClock, opusPackage } = options;
  const waits = { ...DEFAULT_WAITS, ...options.waits };
  const library = new ClipLibrary(packsDir, (path, err) => log.warn({ path, err }, 'a clip cannot be played'));
  const ambience = library.sound('ambience');
  /** Why there is no mixer, until a game that wants the ambience has had it logged. */
  let opusFault: string | undefined;
  // Decoding the ambience takes a few frames' time, so it is done before any sound plays.
  const mixer = ambience && openMixer({ ambience, opusPackage }, (error) => ([opusFault] = String(error).split('\n')));

  const servers = new Map<string, ServerVoice>();
  const context: ServerVoiceContext = {
    gateway,
    waits,
    clock,
    log,
    frames: new FrameTimer(clock),
    joins: new RateLimit(JOIN_LIMIT, clock),
    newPlaylist: () => new Playlist(mixer, waits.holdMs),
    onUnused: (voice) => servers.get(voice.guildId) === voice && servers.delete(voice.guildId),
  };
  let isClosed = false;

  function inServer(guildId: string, work: (voice: ServerVoice) => void): void {
    const voice = servers.get(guildId);
    try {
      if (voice) work(voice);
    } catch (err) {
      log.error({ err, guildId }, 'the voice failed');
    }
  }

  const release = (game: NarratedGame): void => inServer(game.guildId, (voice) => voice.release(game.id));
  const stopWatching = gateway.watch((guildId, change) => inServer(guildId, (voice) => voice.manager.notice(change)));

  return {
    attend(game, channelId, report) {
      if (isClosed) return;
      if (!library.hasVoice(game.options.voicePack, game.options.language)) {
        release(game);
        return queueMicrotask(() => report({ kind: 'text', reason: 'no-voice', channelId }));
      }
      if (!servers.has(game.guildId)) servers.set(game.guildId, new ServerVoice(game.guildId, context));
      inServer(game.guildId, (voice) => voice.attend(game.id, channelId, report));
      if (!opusFault || !game.options.ambience) return;
      log.warn(
        { cause: opusFault },
        `${OPUS_PACKAGE} is not working, so lines play dry, with the ambience between them`,
      );
      opusFault = undefined;
    },
    say(game, lines) {
      const utterances = lines.map((line) => utteranceOf(library, game, line));
      inServer(game.guildId, (voice) => voice.say(game.id, utterances));
    },
    hush: (game) => inServer(game.guildId, (voice) => voice.hush(game.id)),
    lengthMs: (game, line) => lineLengthMs(library, game, line),
    release,
    packs: () => library.packs(),
    connections: () => [...servers.values()].filter((voice) => voice.manager.connection).length,
    close() {
      isClosed = true;
      stopWatching();
      for (const guildId of servers.keys()) inServer(guildId, (voice) => voice.close());
      return Promise.resolve();
    },
  };
}
