import type { Remote } from 'comlink';
import type { VoiceAdapterCreator, VoiceChange, VoiceChannel, VoiceGateway } from '../../runner/ports/voice-gateway.js';
import type { AdapterReceiver, GatewayRequest } from './messages.js';
import type { MirroredGateway } from './mirrored-gateway.js';

type ToMirror = (job: (mirror: Remote<MirroredGateway>) => Promise<void>) => void;

/** Keeps the voice thread's `MirroredGateway` up to date, and carries out its requests on the real one. */
export class GatewayRelay {
  /** For each mirrored server, the channels that the thread may ask about. */
  private readonly channelIds = new Map<string, Set<string>>();
  private readonly adapters = new Map<number, ReturnType<VoiceAdapterCreator>>();
  readonly stopWatching: () => void;

  constructor(
    private readonly gateway: VoiceGateway,
    private readonly toMirror: ToMirror,
  ) {
    this.stopWatching = gateway.watch((guildId, change) => this.refresh(guildId, change));
  }

  get connections(): number {
    return this.adapters.size;
  }

  mirror(guildId: string, channelId: string): void {
    this.channelIds.set(guildId, (this.channelIds.get(guildId) ?? new Set<string>()).add(channelId));
    this.refresh(guildId);
  }

  refresh(guildId: string, change?: VoiceChange): void {
    const channelIds = this.channelIds.get(guildId);
    if (!channelIds) return;
    const ownState = this.gateway.ownState(guildId);
    if (ownState) channelIds.add(ownState.channelId);
    const channels = new Map<string, VoiceChannel>();
    for (const channelId of channelIds) {
      const channel = this.gateway.channel(guildId, channelId);
      if (channel) channels.set(channelId, channel);
    }
    const isAvailable = this.gateway.adapter(guildId) !== null;
    this.toMirror((mirror) => mirror.update({ guildId, isAvailable, ownState, channels }, change));
  }

  forget(guildId: string): void {
    if (this.channelIds.delete(guildId)) this.toMirror((mirror) => mirror.forget(guildId));
  }

  carryOut(request: GatewayRequest): void {
    switch (request.type) {
      case 'send':
        return this.send(request.adapterId, request.guildId, request.payload);
      case 'destroy':
        this.adapters.get(request.adapterId)?.destroy();
        return void this.adapters.delete(request.adapterId);
      case 'leave':
        return this.gateway.leave(request.guildId);
      case 'unsuppress': {
        const answer = (error: Error | null): void =>
          this.toMirror((mirror) => mirror.answer(request.requestId, error));
        this.gateway.unsuppress(request.guildId).then(
          () => answer(null),
          (error: unknown) => answer(new Error(String(error))),
        );
      }
    }
  }

  /** The thread is gone, and its connections with it. */
  reset(): void {
    for (const adapter of this.adapters.values()) adapter.destroy();
    for (const guildId of this.channelIds.keys()) if (this.gateway.ownState(guildId)) this.gateway.leave(guildId);
    this.adapters.clear();
    this.channelIds.clear();
  }

  private send(adapterId: number, guildId: string, payload: unknown): void {
    const deliver = (method: keyof AdapterReceiver, data?: unknown): void =>
      this.toMirror((mirror) => mirror.deliver(adapterId, method, data));
    const adapter =
      this.adapters.get(adapterId) ??
      this.gateway.adapter(guildId)?.({
        onVoiceServerUpdate: (data) => deliver('onVoiceServerUpdate', data),
        onVoiceStateUpdate: (data) => deliver('onVoiceStateUpdate', data),
        destroy: () => deliver('destroy'),
      });
    if (adapter) this.adapters.set(adapterId, adapter);
    if (!adapter?.sendPayload(payload)) deliver('destroy');
  }
}
