import type { VoiceState } from '../media/guild-voice.js';
import type { Channel } from './channel.js';
import type { Guild, Member } from './guild.js';
import type { Interaction } from './interaction.js';
import type { MessageVersion } from './message.js';
import { bits, permissionsIn, type Role } from './permissions.js';
import type { Account } from './world.js';

const CHANNEL_TYPES = { text: 0, dm: 1, voice: 2, thread: 11, stage: 13 };
const OBFUSCATED = 1 << 17;
const LONG_AGO = '2024-01-01T00:00:00.000Z';

export function userPayload({ id, username, name, bot }: Account): object {
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function memberPayload({ account, nickname, roles, timedOutUntil }: Member): object {
  return {
    user: userPayload(account),
    nick: nickname,
    roles: roles.map(({ id }) => id),
    joined_at: LONG_AGO,
    communication_disabled_until: timedOutUntil?.toISOString() ?? null,
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function rolePayload({ id, name, permissions, mentionable = false }: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const position = name === '@everyone' ? 0 : 1;
  return { id, name, permissions: String(permissions), mentionable, position, colors, flags: 0 };
}

export function channelPayload(channel: Channel): object {
  const { id, name, guild, parent, recipient, archived, locked } = channel;
  const common = { id, type: CHANNEL_TYPES[channel.kind], last_message_id: null, flags: 0 };
  if (recipient) return { ...common, recipients: [userPayload(recipient)] };
  const named = { ...common, name, guild_id: guild?.id, parent_id: parent?.id ?? null };
  if (parent) {
    return {
      ...named,
      thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO },
    };
  }
  return {
    ...named,
    position: 0,
    permission_overwrites: [...channel.overwrites].map(([target, { type, allow, deny }]) => ({
      id: target,
      type: type === 'role' ? 0 : 1,
      allow: String(allow),
      deny: String(deny),
    })),
    ...(channel.isVoice && { user_limit: channel.userLimit, bitrate: 64_000, rtc_region: null }),
  };
}

/** The gateway tells a bot little of a channel that it cannot view, and not which of its other permissions are missing. */
export function gatewayChannelPayload(channel: Channel): object {
  if (!channel.isHiddenFromBot) return channelPayload(channel);
  return {
    ...channelPayload(channel),
    name: '___hidden___',
    flags: OBFUSCATED,
    permission_overwrites: [{ id: channel.guild?.id, type: 0, allow: '0', deny: String(bits(['ViewChannel'])) }],
    ...(channel.isVoice && { user_limit: null, bitrate: null }),
  };
}

export function voiceStatePayload(state: VoiceState, channel: Channel | undefined): object {
  const member = state.channel.guild?.members.get(state.account.id);
  return {
    user_id: state.account.id,
    channel_id: channel?.id ?? null,
    session_id: state.sessionId,
    member: member && memberPayload(member),
    deaf: false,
    mute: false,
    self_deaf: state.selfDeaf,
    self_mute: state.selfMute,
    self_video: false,
    suppress: state.suppressed,
    request_to_speak_timestamp: state.requestedToSpeakAt,
  };
}

export function guildPayload(guild: Guild): object {
  const { channels, voice } = guild;
  // Without the privileged intents, a bot is told only of itself and of those in voice.
  const known = [...guild.members.values()].filter(({ account }) => account.bot || voice.states.has(account.id));
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: guild.ownerId,
    preferred_locale: guild.locale,
    unavailable: false,
    joined_at: LONG_AGO,
    member_count: guild.members.size,
    features: guild.features,
    emojis: [],
    stickers: [],
    roles: guild.roles.map(rolePayload),
    members: known.map(memberPayload),
    channels: channels.filter(({ parent }) => !parent).map(gatewayChannelPayload),
    threads: channels.filter(({ parent, archived }) => parent && !archived).map(channelPayload),
    voice_states: [...voice.states.values()].map((state) => voiceStatePayload(state, state.channel)),
  };
}

export function messagePayload({ message, data }: MessageVersion): object {
  const { channel, interaction, editedAt } = message;
  const { bot } = channel.world;
  return {
    id: message.id,
    channel_id: channel.id,
    type: interaction?.kind === 'command' ? 20 : 0,
    author: userPayload(bot),
    content: data.content,
    embeds: data.embeds.map((embed) => ({ type: 'rich', ...embed })),
    components: data.components,
    attachments: data.attachments.map(({ bytes, contentType, ...attachment }) => ({
      ...attachment,
      proxy_url: attachment.url,
      size: bytes.length,
      content_type: contentType,
    })),
    flags: data.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    mentions: data.pinged.flatMap((id) => channel.world.users.get(id) ?? []).map(userPayload),
    mention_roles: data.pinged.filter((id) => channel.guild?.roles.some((role) => role.id === id)),
    mention_everyone: data.pinged.includes('everyone'),
    pinned: false,
    tts: false,
    ...(interaction && { webhook_id: bot.id, application_id: bot.id }),
  };
}

function memberIn(channel: Channel, userId: string): object | undefined {
  const member = channel.guild?.members.get(userId);
  return member && { ...memberPayload(member), permissions: String(permissionsIn(channel, userId)) };
}

/** The `resolved` data for users that an option or a select names. */
export function resolvedUsers(channel: Channel, users: Account[]): object {
  const members = users.map(({ id }) => [id, { ...memberIn(channel, id), user: undefined }] as const);
  return {
    users: Object.fromEntries(users.map((user) => [user.id, userPayload(user)])),
    members: Object.fromEntries(members.filter(([id]) => channel.guild?.members.has(id))),
  };
}

export const INTERACTION_TYPES = { command: 2, component: 3, autocomplete: 4, modal: 5 };

export function interactionPayload(interaction: Interaction, data: object): object {
  const { channel, user, source } = interaction;
  const { guild, world } = channel;
  return {
    id: interaction.id,
    application_id: world.bot.id,
    type: INTERACTION_TYPES[interaction.kind],
    token: interaction.token,
    version: 1,
    data,
    channel_id: channel.id,
    channel: channelPayload(channel),
    message: source && messagePayload(source),
    locale: user.locale,
    app_permissions: String(permissionsIn(channel, world.bot.id)),
    entitlements: [],
    authorizing_integration_owners: { 0: guild?.id ?? '0' },
    attachment_size_limit: 10 * 2 ** 20,
    context: guild ? 0 : 1,
    ...(guild
      ? {
          guild_id: guild.id,
          guild: { id: guild.id, locale: guild.locale, features: guild.features },
          guild_locale: guild.locale,
          member: memberIn(channel, user.id),
        }
      : { user: userPayload(user) }),
  };
}
