import { Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import type { App } from './app.js';
import { checkHost } from './host-check.js';

const FORGET_RETRY_MS = 60_000;

/** What happens in a server, other than clicks, that a game must hear of. */
export function watchServers(app: App): void {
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
  api.client.on(Events.GuildDelete, (guild) => void forgetServer(app, guild.id));
  api.client.ws.on(GatewayDispatchEvents.Ready, (ready: GatewayReadyDispatchData, shardId) =>
    forgetServersMissing(app, ready, shardId),
  );
}

/** A new gateway session lists the shard's servers, and never tells of one that removed the bot since the last session. */
function forgetServersMissing(app: App, { guilds }: GatewayReadyDispatchData, shardId: number): void {
  const { client } = app.api;
  const listed = new Set(guilds.map(({ id }) => id));
  for (const guild of client.guilds.cache.filter((each) => each.shardId === shardId && !listed.has(each.id)).values()) {
    // The library would keep it for ever, and ignore a new invitation.
    for (const channelId of guild.channels.cache.keys()) client.channels.cache.delete(channelId);
    client.guilds.cache.delete(guild.id);
    void forgetServer(app, guild.id);
  }
}

async function forgetServer(app: App, guildId: string): Promise<void> {
  if (app.api.client.guilds.cache.has(guildId)) return;
  try {
    await app.games.discardServer(guildId);
    await app.store.forgetServer(guildId);
    app.log.info({ server: guildId }, 'Removed from a server: its data is deleted');
  } catch (error) {
    app.log.error({ err: error, server: guildId }, "A server's data could not be deleted yet");
    setTimeout(() => void forgetServer(app, guildId), FORGET_RETRY_MS).unref();
  }
}

/** Discord does not tell of a removal that happened while the bot was off. */
export async function forgetServersLeft(app: App): Promise<void> {
  const stored = await app.store.serverIds();
  const left = stored.filter((id) => !app.api.client.guilds.cache.has(id));
  if (left.length > 1 && left.length === stored.length) {
    app.log.warn(
      "The bot is in none of the database's servers, so this may be another bot's database. Nothing was deleted.",
    );
    return;
  }
  for (const guildId of left) await forgetServer(app, guildId);
}
