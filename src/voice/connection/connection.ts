import { randomUUID } from 'node:crypto';
import {
  getGroups,
  joinVoiceChannel,
  NetworkingStatusCode,
  VoiceConnectionStatus,
  type Networking,
  type VoiceConnection,
} from '@discordjs/voice';
import type { VoiceAdapterCreator } from '../../host/voice-gateway.js';
import { Timeout } from '../timeout.js';
import { outletFor, preferXChaCha, type Outlet, type Wiring } from '../outlet.js';
import { connectSocket } from '../socket.js';
import type { Waits } from '../waits.js';

/** Discord forbids a reconnection after these, though a move or a change of voice server also closes with them. */
const REMOVED_OR_MOVED = new Set([4014, 4022]);
/** DAVE required, and rate limited. */
const FINAL = new Set([4017, 4021]);
/** In `steadyMs`. The library resumes at once and without limit. */
const MAX_RESUMES = 3;

export interface ConnectionEnd {
  readonly mayRejoin: boolean;
  readonly cause: unknown;
}

export interface ConnectionOptions {
  readonly guildId: string;
  readonly channelId: string;
  readonly adapter: VoiceAdapterCreator;
  readonly waits: Waits;
  /** `isAudible` changed. */
  readonly onChange: () => void;
  readonly onEnd: (end: ConnectionEnd) => void;
}

/**
 * One connection of the library's, which asks to join once, never rejoins by itself, and throws at nobody.
 * Its callbacks come on a clean stack, and never after `close`.
 */
export class Connection {
  /** Connected, with its end-to-end keys agreed. */
  isAudible = false;

  private readonly connection: VoiceConnection;
  private readonly guarded = new WeakSet<object>();
  private readonly noMove = new Timeout(() => this.end(false, 'removed from the call'));
  private outlet: Outlet | null = null;
  /** What the server was last told, kept here to spare each packet a call of the library. A resume forgets it. */
  private isSpeaking: boolean | undefined;
  private resumedAt: number[] = [];
  private isClosed = false;

  constructor(private readonly options: ConnectionOptions) {
    const { guildId, channelId } = options;
    // The library's registry is process-wide, and would hand out another bot's connection to the same server.
    this.connection = joinVoiceChannel({ guildId, channelId, group: randomUUID(), adapterCreator: this.joinOnce });
    getGroups().delete(this.connection.joinConfig.group);
    this.connection.on('error', (error) => this.end(true, error));
    this.connection.on('stateChange', (_, state) => {
      if (state.status === VoiceConnectionStatus.Destroyed) this.end(true, 'the gateway closed');
      if (state.status === VoiceConnectionStatus.Connecting) this.guard(state.networking);
      this.review();
    });
    if (this.connection.state.status !== VoiceConnectionStatus.Signalling) this.end(true, 'the gateway is down');
  }

  /** Null ends a stretch of sound. */
  send(packet: Buffer | null): void {
    if (!this.isAudible) return;
    try {
      const isSpeaking = packet !== null;
      if (isSpeaking !== this.isSpeaking) this.connection.setSpeaking(isSpeaking);
      this.isSpeaking = isSpeaking;
      if (!packet) return;
      if (this.outlet) this.outlet.send(packet);
      else this.connection.playOpusPacket(packet);
    } catch (error) {
      this.end(true, error);
    }
  }

  /** Drops the sockets. Leaving the channel is the caller's business. */
  close(): void {
    this.isClosed = true;
    this.isAudible = false;
    this.noMove.stop();
    if (this.connection.state.status !== VoiceConnectionStatus.Destroyed) this.connection.destroy(false);
  }

  /** Lets the first request through. Later ones are the library's rejoins, which have no delay and no limit. */
  private readonly joinOnce: VoiceAdapterCreator = (connection) => {
    this.contain(connection, 'onVoiceServerUpdate');
    const adapter = this.options.adapter(connection);
    let requests = 0;
    return {
      sendPayload: (payload) => requests++ === 0 && adapter.sendPayload(payload),
      destroy: () => adapter.destroy(),
    };
  };

  private guard(networking: Networking): void {
    if (!this.isNew(networking)) return;
    this.noMove.stop();
    this.guardSockets(networking);
    networking.on('stateChange', (before, after) => {
      this.guardSockets(networking);
      if (after.code === NetworkingStatusCode.Ready && before.code === NetworkingStatusCode.SelectingProtocol) {
        connectSocket(after.udp, () => this.contain(after.udp, 'send'));
      }
      if (after.code === NetworkingStatusCode.Resuming && before.code !== after.code) this.countResume();
    });
    networking.once('close', (code) => {
      if (REMOVED_OR_MOVED.has(code)) this.noMove.start(this.options.waits.moveMs);
      else this.end(!FINAL.has(code), `close code ${code}`);
    });
  }

  /** The library handles what a server sends, DAVE proposals included, in socket callbacks with no catch above them. */
  private guardSockets({ state }: Networking): void {
    if ('ws' in state && this.isNew(state.ws)) {
      this.contain(state.ws, 'onMessage', () => this.review());
      preferXChaCha(state.ws);
    }
    if ('udp' in state && this.isNew(state.udp)) {
      this.contain(state.udp, 'send');
      // The bot never listens, and the receiver throws on a short datagram.
      state.udp.off('message', Reflect.get(this.connection.receiver, 'onUdpMessage') as () => void);
    }
  }

  private contain<Name extends string>(
    target: Record<Name, (argument: never) => void>,
    name: Name,
    after?: () => void,
  ): void {
    const method = target[name].bind(target);
    target[name] = (argument) => {
      try {
        method(argument);
        after?.();
      } catch (error) {
        this.end(true, error);
      }
    };
  }

  private isNew(part: object): boolean {
    return !this.guarded.has(part) && Boolean(this.guarded.add(part));
  }

  private countResume(): void {
    const now = performance.now();
    this.resumedAt = [...this.resumedAt.filter((at) => now - at < this.options.waits.steadyMs), now];
    if (this.resumedAt.length > MAX_RESUMES) this.end(true, 'too many resumes');
  }

  private review(): void {
    const wiring = audibleWiring(this.connection);
    if (this.isAudible === (wiring !== null)) return;
    this.isAudible = wiring !== null;
    this.outlet = wiring && outletFor(wiring);
    this.isSpeaking = undefined;
    this.later(this.options.onChange);
  }

  private end(mayRejoin: boolean, cause: unknown): void {
    this.later(() => this.options.onEnd({ mayRejoin, cause }));
  }

  private later(callback: () => void): void {
    queueMicrotask(() => this.isClosed || callback());
  }
}

/** Ready comes before the DAVE group does, and listeners lose whatever is sent in between. */
function audibleWiring({ state }: VoiceConnection): Wiring | null {
  if (state.status !== VoiceConnectionStatus.Ready) return null;
  const network = state.networking.state;
  if (network.code !== NetworkingStatusCode.Ready) return null;
  const { dave } = network;
  if (!dave || dave.protocolVersion === 0) return network;
  return dave.session?.ready && dave.lastTransitionId !== undefined && !dave.reinitializing ? network : null;
}
