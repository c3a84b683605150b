import type { Channel } from './channel.js';

const BITS = {
  Administrator: 3,
  ManageChannels: 4,
  ManageGuild: 5,
  ViewChannel: 10,
  SendMessages: 11,
  ManageMessages: 13,
  EmbedLinks: 14,
  AttachFiles: 15,
  ReadMessageHistory: 16,
  MentionEveryone: 17,
  Connect: 20,
  Speak: 21,
  MuteMembers: 22,
  MoveMembers: 24,
  UseApplicationCommands: 31,
  RequestToSpeak: 32,
  ManageThreads: 34,
  SendMessagesInThreads: 38,
} as const;

export type Permission = keyof typeof BITS;

export interface Role {
  id: string;
  name: string;
  permissions: bigint;
  /** Anyone may ping it. */
  mentionable?: boolean;
}

export interface Overwrite {
  type: 'role' | 'member';
  allow: bigint;
  deny: bigint;
}

export function bits(permissions: readonly Permission[]): bigint {
  return permissions.reduce((all, name) => all | (1n << BigInt(BITS[name])), 0n);
}

export function includes(granted: bigint, permission: Permission): boolean {
  return (granted & bits([permission])) !== 0n;
}

export const EVERYONE_PERMISSIONS: Permission[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'Connect',
  'Speak',
  'UseApplicationCommands',
  'RequestToSpeak',
  'SendMessagesInThreads',
];

/** Discord's order: the roles, then the overwrites for everyone, for the member's roles, and for the member. */
export function permissionsIn(channel: Channel, userId: string): bigint {
  const { guild, overwrites } = channel.parent ?? channel;
  if (!guild) return bits(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles', 'ReadMessageHistory']);
  const { roles, timedOutUntil } = guild.members.get(userId) ?? {};
  if (!roles) return 0n;
  let granted = roles.reduce((all, role) => all | role.permissions, guild.everyone.permissions);
  if (includes(granted, 'Administrator')) return bits(Object.keys(BITS) as Permission[]);
  for (const ids of [[guild.id], roles.map(({ id }) => id), [userId]]) {
    const layer = ids.flatMap((id) => overwrites.get(id) ?? []);
    for (const { deny } of layer) granted &= ~deny;
    for (const { allow } of layer) granted |= allow;
  }
  return timedOutUntil && timedOutUntil > new Date() ? granted & bits(['ViewChannel', 'ReadMessageHistory']) : granted;
}
