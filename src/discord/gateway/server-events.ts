import { Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import type { App } from '../app.js';
import { checkHost } from '../host-check.js';
import type { Retention } from './retention.js';

/** What happens in a server, other than clicks, that a game must hear of. */
export function watchServers(app: App, retention: Retention): void {
  const { games, api } = app;
  const channelGone = ({ id, guildId }: { id: string; guildId?: string }): void =>
    void games.inChannel(guildId ?? '', id)?.report({ type: 'close', closing: { reason: 'channel-lost' } });

  api.client.on(Events.ChannelDelete, channelGone);
  api.client.on(Events.ThreadDelete, channelGone);
  api.client.on(Events.VoiceStateUpdate, (before, { guild, id, channelId }) => {
    const game = channelId === before.channelId ? undefined : games.withPlayer(guild.id, id);
    if (game?.table.hostId !== id) return;
    // Leaving the server looks like leaving the voice channel.
    void (channelId ? game.report({ type: 'host-in-voice', channelId }) : checkHost(app, game));
  });
  // A server that is merely unavailable comes as another event.
  api.client.on(Events.GuildDelete, ({ id }) => {
    void games.discardServer(id);
    retention.sweep();
  });
  api.client.on(Events.GuildCreate, () => retention.sweep());
  api.client.on(Events.ShardReady, () => retention.sweep());
  api.client.ws.on(GatewayDispatchEvents.Ready, (ready: GatewayReadyDispatchData, shardId) =>
    dropServersMissing(app, ready, shardId),
  );
}

/** A new gateway session lists the shard's servers, and never tells of one that removed the bot since the last session. */
function dropServersMissing(app: App, { guilds }: GatewayReadyDispatchData, shardId: number): void {
  const { client } = app.api;
  const listed = new Set(guilds.map(({ id }) => id));
  for (const guild of client.guilds.cache.filter((each) => each.shardId === shardId && !listed.has(each.id)).values()) {
    // The library would keep it for ever, and ignore a new invitation.
    for (const channelId of guild.channels.cache.keys()) client.channels.cache.delete(channelId);
    client.guilds.cache.delete(guild.id);
    void app.games.discardServer(guild.id);
  }
}
