import { isDeepStrictEqual } from 'node:util';
import type { Narration } from '../table/narration.js';
import { Timeout } from './timeout.js';
import type { FrameTimer } from './playback/frame-timer.js';
import type { Playlist, Utterance } from './playback/playlist.js';
import { ConnectionManager, type ConnectionContext } from './connection/connection-manager.js';

interface Attendee {
  readonly playlist: Playlist;
  channelId: string;
  report: (narration: Narration) => void;
  told: Narration | null;
  /** Such a game is not given the voice again unless it asks. */
  wasKicked: boolean;
}

export interface ServerVoiceContext extends ConnectionContext {
  readonly clock: FrameTimer;
  readonly newPlaylist: () => Playlist;
  /** The booth has no game and no connection, and can be forgotten. */
  readonly onVacant: (guildId: string) => void;
}

/** One server's voice, and the games that want it. Discord allows a bot one connection a server. */
export class ServerVoice {
  readonly presence: ConnectionManager;

  /** By game id, in order of arrival. */
  private readonly attendees = new Map<string, Attendee>();
  private holder: Attendee | null = null;
  /** A released game's last words, which the next game waits for. */
  private farewell: Playlist | null = null;
  private readonly idle = new Timeout(() => this.presence.leave());

  constructor(
    private readonly guildId: string,
    private readonly around: ServerVoiceContext,
  ) {
    this.presence = new ConnectionManager(guildId, around, {
      onChange: () => this.review(),
      hasGame: () => this.holder !== null || this.farewell !== null,
    });
  }

  attend(gameId: string, channelId: string, report: Attendee['report']): void {
    const known = this.attendees.get(gameId) ?? { playlist: this.around.newPlaylist() };
    const attendee: Attendee = Object.assign(known, { channelId, report, told: null, wasKicked: false });
    this.attendees.set(gameId, attendee);
    // A game that cannot use the voice does not keep it from one that may.
    const isFree = !this.holder || (!this.farewell && this.presence.narration.kind === 'text');
    if (isFree || this.holder === attendee) this.give(attendee);
    else this.review();
  }

  say(gameId: string, utterances: readonly Utterance[]): void {
    const attendee = this.attendees.get(gameId);
    if (!attendee) return;
    attendee.playlist.add(utterances, performance.now());
    if (attendee !== this.holder) return;
    if (!this.farewell) this.presence.retry();
    this.around.clock.start(this.beat);
  }

  release(gameId: string): void {
    const attendee = this.attendees.get(gameId);
    if (!attendee) return;
    this.attendees.delete(gameId);
    if (attendee !== this.holder) return this.review();
    attendee.playlist.endNight();
    this.farewell ??= attendee.playlist;
    this.give([...this.attendees.values()].find(({ wasKicked }) => !wasKicked) ?? null);
  }

  close(): void {
    this.attendees.clear();
    this.holder = this.farewell = null;
    this.presence.leave();
    this.idle.stop();
  }

  private give(attendee: Attendee | null): void {
    this.holder = attendee;
    if (attendee && !this.farewell) this.presence.join(attendee.channelId);
    this.review();
  }

  private readonly beat = (now: number): boolean => {
    const { narration, link } = this.presence;
    const playlist = this.farewell ?? this.holder?.playlist;
    if (!playlist) return false;
    if (narration.kind === 'speaking') {
      const packet = playlist.next(now);
      link?.send(packet);
      if (packet) return true;
    }
    if (!this.farewell) return false;
    if (narration.kind === 'joining' && this.farewell.hasLines(now)) return true;
    this.farewell = null;
    this.give(this.holder);
    return true;
  };

  private review(): void {
    const { narration } = this.presence;
    if (this.holder && !this.farewell && narration.kind === 'text' && narration.reason === 'kicked') {
      this.holder.wasKicked = true;
    }
    for (const [gameId, attendee] of this.attendees) this.tell(gameId, attendee);
    if (narration.kind === 'speaking' || this.farewell) this.around.clock.start(this.beat);

    const isIdle = !this.holder && !this.farewell;
    const isOut = narration.kind === 'text' && !this.presence.link;
    this.idle.runWhile(isIdle && !isOut, this.around.waits.idleMs);
    if (isIdle && isOut && this.attendees.size === 0) this.around.onVacant(this.guildId);
  }

  private tell(gameId: string, attendee: Attendee): void {
    const narration = this.narrationFor(attendee);
    if (isDeepStrictEqual(narration, attendee.told)) return;
    attendee.told = narration;
    queueMicrotask(() => {
      try {
        if (this.attendees.get(gameId) === attendee) attendee.report(narration);
      } catch (err) {
        this.around.log.error({ err, gameId }, 'a game could not be told about its voice');
      }
    });
  }

  private narrationFor(attendee: Attendee): Narration {
    const { channelId, wasKicked } = attendee;
    if (attendee !== this.holder) return { kind: 'text', reason: wasKicked ? 'kicked' : 'busy', channelId };
    return this.farewell ? { kind: 'joining', channelId } : this.presence.narration;
  }
}
