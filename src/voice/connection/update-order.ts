import type { DiscordGatewayAdapterLibraryMethods as Receiver } from '@discordjs/voice';

type ServerUpdate = Parameters<Receiver['onVoiceServerUpdate']>[0];
type StateUpdate = Parameters<Receiver['onVoiceStateUpdate']>[0];

/**
 * Discord answers a join or a move with a voice state and a voice server, in either order. The library connects when it
 * gets the server, with the channel that it knows by then, so a server that came first is given to it again.
 */
export class UpdateOrder {
  private channelId: string | null = null;
  private isServerDue = false;
  /** A server that no change of channel had announced. Its state may be on the way, or only the server has changed. */
  private earlyServer: ServerUpdate | null = null;

  constructor(private readonly receiver: Receiver) {}

  onServer(server: ServerUpdate): void {
    if (server.endpoint) {
      this.earlyServer = this.isServerDue ? null : server;
      this.isServerDue = false;
    }
    this.receiver.onVoiceServerUpdate(server);
  }

  onState(state: StateUpdate): void {
    // The echo of an earlier leave, with which the library would connect to no channel.
    if (state.channel_id === null) return;
    this.receiver.onVoiceStateUpdate(state);
    if (state.channel_id === this.channelId) return;
    this.channelId = state.channel_id;
    this.isServerDue = true;
    if (this.earlyServer) this.onServer(this.earlyServer);
  }

  /** The last server works with the channel as it is, so it belongs to no later move. */
  confirm(): void {
    this.earlyServer = null;
  }
}
