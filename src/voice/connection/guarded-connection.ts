import {
  joinVoiceChannel,
  VoiceConnectionDisconnectReason,
  VoiceConnectionStatus,
  type DiscordGatewayAdapterCreator,
  type VoiceConnection,
  type VoiceConnectionState,
} from '@discordjs/voice';
import type { Clock } from '../../runner/ports/clock.js';
import type { VoiceAdapterCreator } from '../../runner/ports/voice-gateway.js';
import { RateLimit } from '../../lib/rate-limit.js';
import type { DavePath } from '../../table/voice/status.js';
import { guard, isAudible, isAwaitingUdp } from './library-guards.js';
import { UpdateOrder } from './update-order.js';

/** A kick, a move and a change of voice server all close with these, so the main gateway must tell which it was. */
const REMOVED_OR_MOVED = new Set([4014, 4022]);
/** DAVE required, and rate limited. */
const FINAL = new Set([4017, 4021]);
/** The DAVE transition that makes a new group. */
const FOUNDING_TRANSITION = 0;
const RESUME_LIMIT = { count: 3, perMs: 120_000 };

export interface ConnectionEnd {
  readonly mayRejoin: boolean;
  readonly cause: unknown;
}

export interface GuardedConnectionOptions {
  readonly guildId: string;
  readonly channelId: string;
  readonly adapter: VoiceAdapterCreator;
  readonly clock: Clock;
  /** `isAudible` has changed. */
  readonly onChange: () => void;
  readonly onEnd: (end: ConnectionEnd) => void;
}

/**
 * One connection of the library's, which asks to join once, never rejoins by itself, and throws at nobody.
 * Its callbacks come on a clean stack, and never after `close`.
 */
export class GuardedConnection {
  /** Connected, with its end-to-end keys agreed. */
  isAudible = false;
  /** Undefined until it has first been audible. */
  davePath: DavePath | undefined;
  /** The server has been told that sound is coming. It forgets that with its socket. */
  isSpeaking = false;

  private readonly connection: VoiceConnection;
  private updates: UpdateOrder | undefined;
  /** Discord took the voice server away, and may yet name another. */
  private isAwaitingServer = false;
  private transitionId = FOUNDING_TRANSITION;
  private isClosed = false;

  constructor(private readonly options: GuardedConnectionOptions) {
    const { guildId, channelId, clock } = options;
    const resumes = new RateLimit(RESUME_LIMIT, clock);
    this.connection = joinVoiceChannel({ guildId, channelId, adapterCreator: this.createAdapter });
    this.connection.on('error', (error) => this.isAwaitingServer || this.end(true, error));
    this.connection.on('stateChange', (_, state) => this.noteState(state));
    this.connection.on('transitioned', (id) => (this.transitionId = id));
    guard(this.connection, {
      onBroken: (cause) => this.end(true, cause),
      onMessage: () => this.review(),
      onResume: () => resumes.take(guildId) || this.end(true, 'too many resumes'),
      onClose: (code) => this.noteClose(code),
    });
    if (this.connection.state.status !== VoiceConnectionStatus.Signalling) this.end(true, 'the gateway is down');
  }

  /** For the log, when a join has taken too long. */
  get delay(): string {
    if (this.isAwaitingServer) return 'Discord took the voice server away, and named no other';
    if (isAwaitingUdp(this.connection)) {
      return 'the voice server did not answer over UDP: check that the firewall lets UDP out, and its answers in';
    }
    const { status } = this.connection.state;
    if (status === VoiceConnectionStatus.Signalling) return 'Discord did not answer the request to join';
    return status === VoiceConnectionStatus.Ready ? 'the DAVE keys did not come' : 'the voice server did not answer';
  }

  setSpeaking(isSpeaking: boolean): void {
    this.isSpeaking = isSpeaking;
    this.connection.setSpeaking(isSpeaking);
  }

  send(packet: Buffer): void {
    try {
      this.connection.playOpusPacket(packet);
    } catch (error) {
      this.end(true, error);
    }
  }

  /** Drops the sockets. Leaving the channel is the caller's business. */
  close(): void {
    this.isClosed = true;
    if (this.connection.state.status !== VoiceConnectionStatus.Destroyed) this.connection.destroy(false);
  }

  private readonly createAdapter: DiscordGatewayAdapterCreator = (library) => {
    const updates = (this.updates = new UpdateOrder(library));
    const adapter = this.options.adapter({
      onVoiceServerUpdate: this.caught(updates.onServer.bind(updates)),
      onVoiceStateUpdate: this.caught(updates.onState.bind(updates)),
      destroy: () => library.destroy(),
    });
    let requests = 0;
    return {
      // Any request after the first is one of the library's rejoins, which have no delay and no limit.
      sendPayload: (payload) => requests++ === 0 && adapter.sendPayload(payload),
      destroy: () => adapter.destroy(),
    };
  };

  /** The library throws at a server address that is no address. */
  private caught(receive: (payload: never) => void): (payload: unknown) => void {
    return (payload) => {
      try {
        receive(payload as never);
      } catch (error) {
        this.end(true, error);
      }
    };
  }

  private noteState(state: VoiceConnectionState): void {
    if (state.status !== VoiceConnectionStatus.Ready) this.isSpeaking = false;
    if (state.status === VoiceConnectionStatus.Destroyed) this.end(true, 'the gateway closed');
    if (state.status === VoiceConnectionStatus.Connecting) this.isAwaitingServer = false;
    const isDisconnected = state.status === VoiceConnectionStatus.Disconnected;
    if (isDisconnected && state.reason === VoiceConnectionDisconnectReason.EndpointRemoved)
      this.isAwaitingServer = true;
    this.review();
  }

  private noteClose(code: number): void {
    if (FINAL.has(code)) this.end(false, `close code ${code}`);
    else if (REMOVED_OR_MOVED.has(code)) this.isAwaitingServer = true;
    else if (!this.isAwaitingServer) this.end(true, `close code ${code}`);
  }

  private review(): void {
    if (this.isAudible === isAudible(this.connection)) return;
    this.isAudible = !this.isAudible;
    if (this.isAudible) {
      this.davePath ??= this.pathTaken();
      this.updates?.confirm();
    }
    this.later(this.options.onChange);
  }

  private pathTaken(): DavePath {
    if (!this.connection.voicePrivacyCode) return 'none';
    return this.transitionId === FOUNDING_TRANSITION ? 'new-group' : 'existing-group';
  }

  private end(mayRejoin: boolean, cause: unknown): void {
    this.later(() => this.options.onEnd({ mayRejoin, cause }));
  }

  private later(callback: () => void): void {
    queueMicrotask(() => this.isClosed || callback());
  }
}
