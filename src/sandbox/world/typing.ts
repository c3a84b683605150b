import { impossible } from '../errors.js';
import { OptionType, type Command, type CommandOption, type ValueOption } from '../schemas/commands.js';
import type { Channel } from './channel.js';
import type { Gesture } from './interaction.js';
import { channelPayload, resolvedUsers, rolePayload } from './payloads.js';
import { permissionsIn, type Role } from './permissions.js';
import type { User } from './user.js';

export type OptionValue = string | number | boolean | User | Channel | Role;
export type OptionValues = Record<string, OptionValue | undefined>;

/** The commands that a user's client would offer in a channel. */
export function offeredCommands(user: User, channel: Channel): Command[] {
  const { guild, world } = channel;
  if (!guild) return world.commands.filter(({ contexts, dm_permission }) => contexts?.includes(1) ?? dm_permission);
  if (!guild.hasBot || !channel.allows(user, 'UseApplicationCommands')) return [];
  return [...guild.commands, ...world.commands].filter(({ contexts, default_member_permissions }) => {
    const needed = BigInt(default_member_permissions ?? 0);
    const permitted = default_member_permissions !== '0' && (permissionsIn(channel, user.id) & needed) === needed;
    return permitted && (contexts?.includes(0) ?? true);
  });
}

/** Checks a command line as a client would. With `focused`, that option is still being typed. */
export function typeCommand(
  user: User,
  channel: Channel,
  line: string,
  values: OptionValues,
  focused?: string,
): Gesture {
  const [name, ...path] = line.replace(/^\//, '').trim().split(/\s+/);
  const offered = offeredCommands(user, channel);
  const command =
    offered.find((each) => each.name === name) ??
    impossible(`${user.name} is offered no /${name} here, only: ${names(offered)}`);
  let level: CommandOption[] = command.options ?? [];
  const branches = path.map((word) => {
    const branch = level.find((each) => each.name === word);
    if (branch?.type !== 1 && branch?.type !== 2)
      return impossible(`/${line}: no subcommand "${word}" in ${names(level)}`);
    level = branch.options ?? [];
    return { type: branch.type, name: word };
  });
  const declared = level.map((option) =>
    option.type === 1 || option.type === 2 ? impossible(`/${line} needs a subcommand: ${names(level)}`) : option,
  );
  const missing = declared.find((option) => option.required && values[option.name] === undefined);
  if (missing && !focused) impossible(`/${line} needs the option "${missing.name}"`);

  const given = Object.entries(values).filter((entry): entry is [string, OptionValue] => entry[1] !== undefined);
  const leaves = given.map(([key, value]) => {
    const option = declared.find((each) => each.name === key) ?? impossible(`/${line} has no option "${key}"`);
    if (key === focused && !option.autocomplete) impossible(`/${line}: "${key}" has no autocomplete`);
    if (key !== focused && !accepts(option, value)) impossible(`/${line}: "${key}" does not accept ${shown(value)}`);
    const sent = typeof value === 'object' ? value.id : value;
    return { type: option.type, name: key, value: sent, ...(key === focused && { focused: true }) };
  });
  const options = branches.reduceRight<object[]>((inner, branch) => [{ ...branch, options: inner }], leaves);
  const entities = given.flatMap(([, value]) => (typeof value === 'object' ? [value] : []));
  return {
    kind: focused ? 'autocomplete' : 'command',
    channel,
    label: [`/${name}`, ...path, ...given.map(([key, value]) => `${key}:${shown(value)}`)].join(' '),
    data: {
      id: command.id,
      name,
      type: 1,
      guild_id: command.guild_id,
      ...(options.length > 0 && { options }),
      ...(entities.length > 0 && { resolved: resolve(channel, entities) }),
    },
  };
}

function resolve(channel: Channel, entities: (User | Channel | Role)[]): object {
  const channels = entities.filter((each) => 'kind' in each).map((each) => [each.id, channelPayload(each)] as const);
  const users = entities.filter((each) => 'username' in each);
  const roles = entities.filter((each) => 'permissions' in each).map((each) => [each.id, rolePayload(each)] as const);
  return { ...resolvedUsers(channel, users), channels: Object.fromEntries(channels), roles: Object.fromEntries(roles) };
}

function accepts(option: ValueOption, value: OptionValue): boolean {
  if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
  const { type, min_length = 1, max_length = 6000, min_value = -Infinity, max_value = Infinity } = option;
  switch (typeof value) {
    case 'string':
      return type === OptionType.string && value.length >= min_length && value.length <= max_length;
    case 'number': {
      const fits = type === OptionType.number || (type === OptionType.integer && Number.isInteger(value));
      return fits && value >= min_value && value <= max_value;
    }
    case 'boolean':
      return type === OptionType.boolean;
    default:
      if ('permissions' in value) return type === OptionType.role;
      return type === ('kind' in value ? OptionType.channel : OptionType.user);
  }
}

function shown(value: OptionValue): string {
  return typeof value === 'object' ? value.name : String(value);
}

function names(named: { name: string }[]): string {
  return named.map(({ name }) => name).join(', ') || 'none';
}
