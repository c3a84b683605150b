import { z } from 'zod';
import { choiceSchema } from './message.js';
import { isUnique, text } from './parse.js';

export const LOCALES = (
  'id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th ' +
  'zh-CN ja zh-TW ko'
).split(' ');

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
};

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), 'Must be lower case');

function translations(field: z.ZodString): z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodString>>> {
  const locale = z.string().refine((key) => LOCALES.includes(key), 'Unknown locale');
  return z.record(locale, field).nullish();
}

const wording = {
  name,
  name_localizations: translations(name),
  description: text(100),
  description_localizations: translations(text(100)),
};

const valueOption = z
  .strictObject({
    type: z.literal([3, 4, 5, 6, 7, 8, 9, 10, 11]),
    ...wording,
    required: z.boolean().optional(),
    choices: z
      .array(choiceSchema.extend({ name_localizations: translations(text(100)) }))
      .max(25)
      .optional(),
    autocomplete: z.boolean().optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine(({ choices, autocomplete }) => !(choices?.length && autocomplete), 'Choices exclude autocomplete')
  .refine(
    ({ type, choices = [] }) => choices.every(({ value }) => typeof value === (type === 3 ? 'string' : 'number')),
    "A choice must have its option's type",
  );

interface Sibling {
  type: number;
  name: string;
  name_localizations?: Record<string, string> | null;
  required?: boolean;
}

function namesAreDistinct(options: Sibling[]): boolean {
  return LOCALES.every((locale) =>
    isUnique(options.flatMap((each) => [...new Set([each.name, each.name_localizations?.[locale] ?? each.name])])),
  );
}

function level<Option extends z.ZodType<Sibling>>(option: Option): z.ZodOptional<z.ZodArray<Option>> {
  return z
    .array(option)
    .max(25)
    .refine(namesAreDistinct, 'Option names must be unique, in every locale')
    .refine(
      (options) => options.every((each, index) => !each.required || index === 0 || options[index - 1]?.required),
      'Required options come first',
    )
    .refine((options) => new Set(options.map(({ type }) => type <= 2)).size <= 1, 'Subcommands exclude other options')
    .optional();
}

const branch = { ...wording, required: z.literal(false).optional() };
const subcommand = z.strictObject({ type: z.literal(1), ...branch, options: level(valueOption) });
const group = z.strictObject({ type: z.literal(2), ...branch, options: level(subcommand) });
const anyOption = z.discriminatedUnion('type', [valueOption, subcommand, group]);

export type ValueOption = z.infer<typeof valueOption>;
export type CommandOption = z.infer<typeof anyOption>;

interface Worded extends Omit<Sibling, 'type'> {
  description?: string;
  description_localizations?: Record<string, string> | null;
  value?: string | number;
  options?: Worded[];
  choices?: Worded[];
}

function longest(field = '', translated?: Record<string, string> | null): number {
  return Math.max(field.length, ...Object.values(translated ?? {}).map(({ length }) => length));
}

function size(part: Worded): number {
  const own = longest(part.name, part.name_localizations) + longest(part.description, part.description_localizations);
  const children = part.options ?? part.choices ?? [];
  return children.reduce((sum, child) => sum + size(child), own + String(part.value ?? '').length);
}

const commandSchema = z
  .strictObject({
    type: z.literal(1).default(1),
    ...wording,
    options: level(anyOption),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    dm_permission: z.boolean().nullable().default(true),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .default([0]),
    nsfw: z.boolean().default(false),
  })
  .refine((command) => size(command) <= 8000, 'A command may total 8000 characters');

export const commandsSchema = z
  .array(commandSchema)
  .max(100)
  .refine((commands) => isUnique(commands.map((command) => command.name)), 'Command names must be unique');

export type Command = z.infer<typeof commandSchema> & {
  id: string;
  application_id: string;
  version: string;
  guild_id?: string;
};
