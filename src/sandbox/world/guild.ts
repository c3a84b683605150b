import { impossible } from '../errors.js';
import { Waiters, type Check, type WaitOptions } from '../events.js';
import { Intent } from '../gateway/session.js';
import { GuildVoice } from '../media/guild-voice.js';
import type { Command } from '../schemas/commands.js';
import { Channel, type ChannelShape } from './channel.js';
import { newGuildId, newId, type Shard } from './ids.js';
import { describeMessages } from './message.js';
import { guildPayload, memberPayload, rolePayload } from './payloads.js';
import { bits, EVERYONE_PERMISSIONS, type Permission, type Role } from './permissions.js';
import { User, type UserOptions } from './user.js';
import type { Account, World } from './world.js';

export interface GuildOptions {
  name?: string;
  locale?: string;
  /** Gives the guild an id that falls on this shard. */
  shard?: Shard;
  /** Granted to the bot's role, on top of what everyone has. */
  botPermissions?: Permission[];
}

export interface MemberOptions {
  nickname?: string;
  manageServer?: boolean;
}

export interface Member {
  account: Account;
  nickname: string | null;
  roles: Role[];
  timedOutUntil?: Date | null;
}

export class Guild {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  /** Only a Community server chooses its locale. */
  readonly features: string[];
  readonly ownerId = newId();
  readonly everyone: Role;
  readonly botRole: Role;
  readonly managers: Role = { id: newId(), name: 'Managers', permissions: bits(['ManageGuild']) };
  readonly members = new Map<string, Member>();
  readonly voice: GuildVoice = new GuildVoice(this);
  readonly waiters = new Waiters();
  commands: Command[] = [];
  available = true;
  private readonly everyChannel: Channel[] = [];
  private readonly addedRoles = new Set<Role>();
  private readonly everyUser = new Set<User>();

  constructor(
    readonly world: World,
    options: GuildOptions,
  ) {
    this.id = newGuildId(options.shard);
    this.name = options.name ?? 'Server';
    this.locale = options.locale ?? 'en-US';
    this.features = options.locale ? ['COMMUNITY'] : [];
    this.everyone = { id: this.id, name: '@everyone', permissions: bits(EVERYONE_PERMISSIONS) };
    this.botRole = { id: newId(), name: 'Bot', permissions: bits(options.botPermissions ?? []) };
    world.guilds.set(this.id, this);
    this.addBot();
  }

  get channels(): Channel[] {
    return this.everyChannel.filter((channel) => !channel.deleted);
  }

  get users(): User[] {
    return [...this.everyUser].filter((user) => this.members.has(user.id));
  }

  get roles(): Role[] {
    return [this.everyone, this.botRole, this.managers, ...this.addedRoles];
  }

  get hasBot(): boolean {
    return this.members.has(this.world.bot.id);
  }

  addTextChannel({ name = 'general' } = {}): Channel {
    return this.addChannel({ kind: 'text', name });
  }

  addVoiceChannel({ name = 'Voice', userLimit = 0, stage = false } = {}): Channel {
    return this.addChannel({ kind: stage ? 'stage' : 'voice', name, userLimit });
  }

  addThread(parent: Channel, { name = 'thread' } = {}): Channel {
    return this.addChannel({ kind: 'thread', name, parent });
  }

  addUser(options: UserOptions & MemberOptions): User {
    return this.addMember(new User(this.world, { locale: this.locale, ...options }), options);
  }

  /** Lets in a user of another guild, or one who had left. */
  addMember(user: User, { nickname, manageServer }: MemberOptions = {}): User {
    const member = { account: user, nickname: nickname ?? null, roles: manageServer ? [this.managers] : [] };
    this.members.set(user.id, member);
    this.everyUser.add(user);
    user.guilds.add(this);
    this.changed();
    return user;
  }

  removeMember(user: User): void {
    this.voice.leave(user);
    this.members.delete(user.id);
    this.changed();
  }

  setNickname(user: User, nickname: string | null): void {
    const member = this.members.get(user.id);
    if (!member) return;
    member.nickname = nickname;
    this.changed();
  }

  /** As a moderator would. Null lifts it. */
  timeOutBot(until: Date | null): void {
    const member = this.members.get(this.world.bot.id) ?? impossible('The bot is not in this guild');
    member.timedOutUntil = until;
    this.announce('GUILD_MEMBER_UPDATE', memberPayload(member));
  }

  addRole({ name, mentionable = false }: Pick<Role, 'name' | 'mentionable'>): Role {
    const role = { id: newId(), name, permissions: 0n, mentionable };
    this.addedRoles.add(role);
    this.announce('GUILD_ROLE_CREATE', { role: rolePayload(role) });
    return role;
  }

  deleteRole(role: Role): void {
    if (!this.addedRoles.delete(role)) impossible(`The role ${role.name} cannot be deleted`);
    this.announce('GUILD_ROLE_DELETE', { role_id: role.id });
  }

  grant(role: Role, ...permissions: Permission[]): void {
    this.setPermissions(role, role.permissions | bits(permissions));
  }

  revoke(role: Role, ...permissions: Permission[]): void {
    this.setPermissions(role, role.permissions & ~bits(permissions));
  }

  addBot(): void {
    this.members.set(this.world.bot.id, { account: this.world.bot, nickname: null, roles: [this.botRole] });
    this.announce('GUILD_CREATE', guildPayload(this));
  }

  removeBot(): void {
    this.voice.kickBot();
    this.announce('GUILD_DELETE', { id: this.id });
    this.members.delete(this.world.bot.id);
  }

  /** An outage: the bot is still a member, and hears nothing of the guild until it is back. */
  setAvailable(available: boolean): void {
    if (!available) this.announce('GUILD_DELETE', { id: this.id, unavailable: true });
    this.available = available;
    if (available) this.announce('GUILD_CREATE', guildPayload(this));
  }

  /** Removes the bot and forgets the guild, its people and their messages, to keep a long run small. */
  drop(): void {
    const { world } = this;
    this.removeBot();
    world.guilds.delete(this.id);
    for (const channel of this.everyChannel) world.channels.delete(channel.id);
    for (const user of this.everyUser) {
      user.guilds.delete(this);
      if (user.guilds.size > 0) continue;
      world.users.delete(user.id);
      world.channels.delete(user.dmChannel.id);
    }
    for (const [token, { channel }] of world.interactions) {
      if (!world.channels.has(channel.id) && (channel.guild ?? this) === this) world.interactions.delete(token);
    }
  }

  /** Checks again after each change in this guild, or in its users' DMs. */
  waitFor<Found>(check: Check<Found>, options: WaitOptions = {}): Promise<Found> {
    return this.world.wait(this.waiters, check, options, () => String(this));
  }

  toString(): string {
    const channels = this.channels.map((channel) => describeMessages(`#${channel.name}`, channel.messages));
    return [...channels, `The bot is in voice channel: ${this.voice.botChannel?.name ?? 'none'}`].join('\n');
  }

  announce(event: string, data: object, intent: number = Intent.guilds): void {
    if (this.hasBot && this.available) {
      this.world.gateway.dispatch(this.id, { event, data: { guild_id: this.id, ...data }, intent });
    }
    this.world.emit({ type: intent === Intent.voiceStates ? 'voice' : 'guild', guild: this }, this);
  }

  /** Makes a change, and then sends again each channel that it hid from the bot or showed to it. */
  announcingVisibility(change: () => void): void {
    const hidden = new Set(this.channels.filter((channel) => channel.isHiddenFromBot));
    change();
    for (const channel of this.channels)
      if (channel.isHiddenFromBot !== hidden.has(channel)) channel.announce('UPDATE');
  }

  wake(): void {
    this.waiters.wake();
  }

  /** Only a bot with the privileged members intent would be told. */
  private changed(): void {
    this.world.emit({ type: 'guild', guild: this }, this);
  }

  private setPermissions(role: Role, permissions: bigint): void {
    this.announcingVisibility(() => {
      role.permissions = permissions;
      this.announce('GUILD_ROLE_UPDATE', { role: rolePayload(role) });
    });
  }

  private addChannel(shape: ChannelShape): Channel {
    const channel = new Channel(this.world, { ...shape, guild: this });
    this.everyChannel.push(channel);
    channel.announce('CREATE');
    return channel;
  }
}
