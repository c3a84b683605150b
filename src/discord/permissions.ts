import { OAuth2Routes, OAuth2Scopes, PermissionFlagsBits, PermissionsBitField, type Client } from 'discord.js';
import type { TablePermission } from '../table/state.js';

const INVITE_PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
  'Connect',
  'Speak',
]);

export function inviteUrl(applicationId: string): string {
  const scope = `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`;
  const query = new URLSearchParams({
    client_id: applicationId,
    scope,
    permissions: String(INVITE_PERMISSIONS.bitfield),
  });
  return `${OAuth2Routes.authorizationURL}?${query.toString()}`;
}

/** By the names that Discord shows. */
export function lackingOfInvitation(granted: bigint): string[] {
  return new PermissionsBitField(granted).missing(INVITE_PERMISSIONS).map((name) => name.replace(/\B[A-Z]/g, ' $&'));
}

export function missingForTable(granted: Readonly<PermissionsBitField>, inThread: boolean): TablePermission[] {
  const needed: TablePermission[] = ['ViewChannel', inThread ? 'SendMessagesInThreads' : 'SendMessages'];
  return needed.filter((name) => !granted.has(PermissionFlagsBits[name]));
}

export interface ChannelRights {
  /** Empty too where the channel is not known. */
  readonly missing: readonly TablePermission[];
  readonly mayAttach: boolean;
}

/** As the gateway last told them. */
export function channelRights(client: Client, guildId: string, channelId: string): ChannelRights {
  const guild = client.guilds.cache.get(guildId);
  const channel = guild?.channels.cache.get(channelId);
  const me = guild?.members.me;
  const granted = me && channel?.permissionsFor(me);
  if (!granted) return { missing: [], mayAttach: true };
  return {
    missing: missingForTable(granted, channel?.isThread() ?? false),
    mayAttach: granted.has(PermissionFlagsBits.AttachFiles),
  };
}
