import { isDeepStrictEqual } from 'node:util';
import type { VoiceStatus } from '../table/voice/status.js';
import { Timeout } from './timeout.js';
import type { FrameTimer } from './playback/frame-timer.js';
import { SILENCE } from './playback/opus.js';
import type { Playlist } from './playback/playlist.js';
import type { Utterance } from './playback/utterance.js';
import { ConnectionManager, type ConnectionContext } from './connection/connection-manager.js';

interface AttendedGame {
  readonly playlist: Playlist;
  channelId: string;
  report: (status: VoiceStatus) => void;
  told: VoiceStatus | null;
  /** Such a game is not given the voice again unless it asks. */
  wasKicked: boolean;
}

export interface ServerVoiceContext extends ConnectionContext {
  readonly frames: FrameTimer;
  readonly newPlaylist: () => Playlist;
  /** It has no game and no connection, and can be forgotten. */
  readonly onUnused: (voice: ServerVoice) => void;
}

/** One server's voice, and the games that want it. Discord allows a bot one connection a server. */
export class ServerVoice {
  readonly manager: ConnectionManager;

  /** By game id, in order of arrival. */
  private readonly games = new Map<string, AttendedGame>();
  private holder: AttendedGame | null = null;
  /** A released game's last words, which the next game waits for. */
  private lastWords: Playlist | null = null;
  private readonly idle: Timeout;

  constructor(
    readonly guildId: string,
    private readonly context: ServerVoiceContext,
  ) {
    this.idle = new Timeout(context.clock, () => this.manager.leave());
    this.manager = new ConnectionManager(guildId, context, {
      onChange: () => this.review(),
      hasGame: () => this.holder !== null || this.lastWords !== null,
    });
  }

  attend(gameId: string, channelId: string, report: AttendedGame['report']): void {
    const known = this.games.get(gameId) ?? { playlist: this.context.newPlaylist() };
    const game: AttendedGame = Object.assign(known, { channelId, report, told: null, wasKicked: false });
    this.games.set(gameId, game);
    // A game that cannot use the voice does not keep it from one that may.
    const isFree = !this.holder || (!this.lastWords && this.manager.status.kind === 'text');
    if (isFree || this.holder === game) this.give(game);
    else this.review();
  }

  say(gameId: string, utterances: readonly Utterance[]): void {
    const game = this.games.get(gameId);
    if (!game) return;
    game.playlist.add(utterances, this.context.clock.now());
    if (game !== this.holder) return;
    if (!this.lastWords) this.manager.retry();
    this.context.frames.start(this.sendFrame);
  }

  hush(gameId: string): void {
    this.games.get(gameId)?.playlist.hush();
  }

  release(gameId: string): void {
    const game = this.games.get(gameId);
    if (!game) return;
    this.games.delete(gameId);
    if (game !== this.holder) return this.review();
    game.playlist.endNight();
    this.lastWords ??= game.playlist;
    this.give([...this.games.values()].find(({ wasKicked }) => !wasKicked) ?? null);
  }

  close(): void {
    this.games.clear();
    this.holder = this.lastWords = null;
    this.manager.leave();
    this.idle.stop();
  }

  private give(game: AttendedGame | null): void {
    this.holder = game;
    if (game && !this.lastWords) this.manager.join(game.channelId);
    this.review();
  }

  private readonly sendFrame = (now: number): boolean => {
    const { status, connection } = this.manager;
    const playlist = this.lastWords ?? this.holder?.playlist;
    if (!playlist) return false;
    if (connection && status.kind === 'speaking') {
      const hasSound = playlist.hasSound(now);
      // The server hears of sound a frame ahead, since that news travels apart from the packets.
      if (hasSound !== connection.isSpeaking) connection.setSpeaking(hasSound);
      else if (hasSound) connection.send(playlist.next(now) ?? SILENCE);
      if (hasSound) return true;
    } else if (connection?.isSpeaking && status.kind === 'joining' && playlist.hasSound(now)) {
      // New keys are being agreed. Silence needs none, and keeps the stream's time running.
      connection.send(SILENCE);
      return true;
    }
    if (!this.lastWords) return false;
    if (status.kind === 'joining' && this.lastWords.hasLines(now)) return true;
    this.lastWords = null;
    this.give(this.holder);
    return true;
  };

  private review(): void {
    const { status } = this.manager;
    if (this.holder && !this.lastWords && status.kind === 'text' && status.reason === 'kicked') {
      this.holder.wasKicked = true;
    }
    for (const [gameId, game] of this.games) this.tell(gameId, game);
    if (status.kind === 'speaking' || this.lastWords) this.context.frames.start(this.sendFrame);

    const isIdle = !this.holder && !this.lastWords;
    const isOut = status.kind === 'text' && !this.manager.connection;
    this.idle.runWhile(isIdle && !isOut, this.context.waits.idleMs);
    if (isIdle && isOut && this.games.size === 0) this.context.onUnused(this);
  }

  private tell(gameId: string, game: AttendedGame): void {
    const status = this.statusFor(game);
    if (isDeepStrictEqual(status, game.told)) return;
    game.told = status;
    queueMicrotask(() => {
      try {
        if (this.games.get(gameId) === game) game.report(status);
      } catch (err) {
        this.context.log.error({ err, gameId }, 'a game could not be told about its voice');
      }
    });
  }

  private statusFor(game: AttendedGame): VoiceStatus {
    const { channelId, wasKicked } = game;
    if (game !== this.holder) return { kind: 'text', reason: wasKicked ? 'kicked' : 'busy', channelId };
    return this.lastWords ? { kind: 'joining', channelId } : this.manager.status;
  }
}
