import { EventEmitter } from 'node:events';
import {
  ChannelType,
  Collection,
  Events,
  GatewayDispatchEvents,
  GatewayOpcodes,
  PermissionFlagsBits,
  Status,
  type APIUser,
  type Client,
  type GatewayGuildCreateDispatchData,
  type GatewayVoiceStateUpdateDispatchData,
  type Guild,
  type VoiceState,
} from 'discord.js';
import { systemClock, type Clock } from '../../runner/ports/clock.js';
import type { VoiceChange, VoiceChannel, VoiceGateway } from '../../runner/ports/voice-gateway.js';
import { VoiceRequests } from './voice-requests.js';

/** Make it before the client logs in, so that it learns which of those already in voice are bots. */
export function createVoiceGateway(client: Client, clock: Clock = systemClock): VoiceGateway {
  const bots = watchForBots(client);
  const changes = watchForChanges(client);
  const guildOf = (guildId: string): Guild | undefined => client.guilds.cache.get(guildId);
  const ownStateIn = (guildId: string): VoiceState | undefined =>
    client.user ? guildOf(guildId)?.voiceStates.cache.get(client.user.id) : undefined;
  const requests = new Collection<number, VoiceRequests>();
  const ask = ({ id, shardId }: Guild, send: () => boolean): boolean =>
    requests.ensure(shardId, () => new VoiceRequests(clock)).ask(id, send);

  return {
    adapter(guildId) {
      const guild = guildOf(guildId);
      if (!guild?.available) return null;
      return (connection) => {
        const adapter = guild.voiceAdapterCreator(connection);
        return { ...adapter, sendPayload: (payload) => ask(guild, () => adapter.sendPayload(payload)) };
      };
    },
    channel(guildId, channelId) {
      const guild = guildOf(guildId);
      return guild ? describeChannel(guild, channelId, bots) : null;
    },
    ownState(guildId) {
      const state = ownStateIn(guildId);
      if (!state?.channelId) return null;
      return { channelId: state.channelId, muted: state.serverMute === true, suppressed: state.suppress === true };
    },
    leave(guildId) {
      const guild = guildOf(guildId);
      if (guild) ask(guild, () => sendLeave(guild));
    },
    async unsuppress(guildId) {
      await ownStateIn(guildId)?.setSuppressed(false);
    },
    watch(listener) {
      changes.on('change', listener);
      return () => changes.off('change', listener);
    },
  };
}

function sendLeave({ id, shard }: Guild): boolean {
  if (shard.status !== Status.Ready) return false;
  shard.send({
    op: GatewayOpcodes.VoiceStateUpdate,
    d: { guild_id: id, channel_id: null, self_deaf: true, self_mute: false },
  });
  return true;
}

function describeChannel(guild: Guild, channelId: string, bots: ReadonlySet<string>): VoiceChannel | null {
  const channel = guild.channels.cache.get(channelId);
  if (!channel?.isVoiceBased()) return null;
  const { me } = guild.members;
  const permissions = me && channel.permissionsFor(me);
  const may = (needed: bigint): boolean => permissions?.has(needed) ?? false;
  const others = guild.voiceStates.cache.filter(
    (state) => state.channelId === channelId && state.id !== guild.client.user.id,
  );
  const isStage = channel.type === ChannelType.GuildStageVoice;
  return {
    isStage,
    isTimedOut: me?.isCommunicationDisabled() === true && !may(PermissionFlagsBits.Administrator),
    mayView: may(PermissionFlagsBits.ViewChannel),
    mayConnect: may(PermissionFlagsBits.Connect),
    maySpeak: may(isStage ? PermissionFlagsBits.MuteMembers : PermissionFlagsBits.Speak),
    hasRoom: !channel.userLimit || others.size < channel.userLimit || may(PermissionFlagsBits.MoveMembers),
    people: others.filter((state) => !bots.has(state.id)).size,
  };
}

/** Other members are not cached, so the raw events are the only place that tells a bot from a person. */
function watchForBots(client: Client): ReadonlySet<string> {
  const bots = new Set<string>();
  const note = (user: APIUser | undefined): void => {
    if (user?.bot) bots.add(user.id);
  };
  client.ws.on(GatewayDispatchEvents.VoiceStateUpdate, (state: GatewayVoiceStateUpdateDispatchData) =>
    note(state.member?.user),
  );
  client.ws.on(GatewayDispatchEvents.GuildCreate, (guild: Partial<GatewayGuildCreateDispatchData>) =>
    guild.members?.forEach((member) => note(member.user)),
  );
  return bots;
}

type Changes = EventEmitter<{ change: [guildId: string, change: VoiceChange] }>;

function watchForChanges(client: Client): Changes {
  const changes: Changes = new EventEmitter();
  const changed = (subject: object): void => {
    if ('guild' in subject) changes.emit('change', (subject.guild as Guild).id, 'changed');
  };
  client.on(Events.VoiceStateUpdate, (_, state) => {
    const hasLeft = state.id === client.user?.id && state.channelId === null;
    changes.emit('change', state.guild.id, hasLeft ? 'left' : 'changed');
  });
  client.on(Events.GuildDelete, (guild) => changes.emit('change', guild.id, 'removed'));
  client.on(Events.GuildAvailable, (guild) => changes.emit('change', guild.id, 'changed'));
  client.on(Events.ShardReady, (shardId) => {
    for (const guild of client.guilds.cache.values()) {
      if (guild.shardId === shardId) changes.emit('change', guild.id, 'new-session');
    }
  });
  client.on(Events.ChannelDelete, changed);
  client.on(Events.ChannelUpdate, changed);
  client.on(Events.GuildRoleUpdate, changed);
  client.on(Events.GuildRoleDelete, changed);
  client.on(Events.GuildMemberUpdate, changed);
  return changes;
}
