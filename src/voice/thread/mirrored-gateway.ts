import type {
  OwnVoiceState,
  VoiceAdapterCreator,
  VoiceChange,
  VoiceChannel,
  VoiceGateway,
} from '../../runner/ports/voice-gateway.js';
import type { AdapterReceiver, GatewayRequest, ServerSnapshot } from './messages.js';

/** The gateway as the voice thread has it: it answers from snapshots, and passes requests to a `GatewayRelay`. */
export class MirroredGateway implements VoiceGateway {
  private readonly servers = new Map<string, ServerSnapshot>();
  private readonly receivers = new Map<number, AdapterReceiver>();
  private readonly unanswered = new Map<number, (error: Error | null) => void>();
  private readonly listeners = new Set<(guildId: string, change: VoiceChange) => void>();
  private lastId = 0;

  constructor(private readonly request: (request: GatewayRequest) => void) {}

  adapter(guildId: string): VoiceAdapterCreator | null {
    if (!this.servers.get(guildId)?.isAvailable) return null;
    return (receiver) => {
      const adapterId = ++this.lastId;
      this.receivers.set(adapterId, receiver);
      return {
        // If it cannot be sent after all, the relay destroys the connection.
        sendPayload: (payload) => {
          this.request({ type: 'send', adapterId, guildId, payload });
          return true;
        },
        destroy: () => {
          this.receivers.delete(adapterId);
          this.request({ type: 'destroy', adapterId });
        },
      };
    };
  }

  channel(guildId: string, channelId: string): VoiceChannel | null {
    return this.servers.get(guildId)?.channels.get(channelId) ?? null;
  }

  ownState(guildId: string): OwnVoiceState | null {
    return this.servers.get(guildId)?.ownState ?? null;
  }

  leave(guildId: string): void {
    this.request({ type: 'leave', guildId });
  }

  unsuppress(guildId: string): Promise<void> {
    const requestId = ++this.lastId;
    this.request({ type: 'unsuppress', requestId, guildId });
    return new Promise((resolve, reject) => {
      this.unanswered.set(requestId, (error) => (error ? reject(error) : resolve()));
    });
  }

  watch(listener: (guildId: string, change: VoiceChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /* The rest is what the relay calls. */

  update(snapshot: ServerSnapshot, change?: VoiceChange): void {
    this.servers.set(snapshot.guildId, snapshot);
    if (change) for (const listener of this.listeners) listener(snapshot.guildId, change);
  }

  forget(guildId: string): void {
    this.servers.delete(guildId);
  }

  deliver(adapterId: number, method: keyof AdapterReceiver, payload?: unknown): void {
    this.receivers.get(adapterId)?.[method](payload);
  }

  answer(requestId: number, error: Error | null): void {
    this.unanswered.get(requestId)?.(error);
    this.unanswered.delete(requestId);
  }
}
