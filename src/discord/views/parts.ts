import {
  ButtonStyle,
  ComponentType,
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIEmbedField,
  type APISelectMenuOption,
} from 'discord.js';
import { clip } from './text.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;

/** Every field is always given, so that an edit replaces all that was there. */
export interface Body {
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly Row[];
  /** The users whom its content may ping. */
  readonly pings?: readonly string[];
}

export const LIMITS = { field: 1024, description: 4096, embeds: 6000, optionText: 100, options: 25 } as const;
export const COLOURS = {
  lobby: 0x8e7cc3,
  night: 0x2b3a8c,
  day: 0xf2b84b,
  vote: 0xc0392b,
  result: 0x3fa66b,
  closed: 0x747f8d,
} as const;

export const plain = (content: string): Body => ({ content, embeds: [], components: [] });
export const framed = (embed: APIEmbed, components: readonly Row[] = []): Body => ({
  content: '',
  embeds: [embed],
  components,
});

/** Inside the embed a picture comes last, where a phone opens a long message. Loose, it would be scrolled past. */
export function withPicture(body: Body, file: string): Body {
  return { ...body, embeds: body.embeds.map((embed) => ({ ...embed, image: { url: `attachment://${file}` } })) };
}

/** No field at all where there is nothing to say. */
export function field(name: string, lines: readonly string[]): APIEmbedField[] {
  return lines.length === 0 ? [] : [{ name, value: clip(lines.join('\n'), LIMITS.field) }];
}

/** As many fields as the lines need. Those after the first have no heading. */
export function longField(name: string, lines: readonly string[]): APIEmbedField[] {
  const fitting = lines.findIndex((_, last) => last > 0 && lines.slice(0, last + 1).join('\n').length > LIMITS.field);
  return fitting < 0
    ? field(name, lines)
    : [...field(name, lines.slice(0, fitting)), ...longField('\u200b', lines.slice(fitting))];
}

export function embedLength({ title, description, fields, footer }: APIEmbed): number {
  const texts = [title, description, footer?.text, ...(fields ?? []).flatMap(({ name, value }) => [name, value])];
  return texts.reduce((total, text) => total + (text?.length ?? 0), 0);
}

interface ButtonLook {
  readonly style?: Button['style'];
  readonly emoji?: string;
  readonly disabled?: boolean;
}

export function button(
  id: string,
  label: string,
  { style = ButtonStyle.Secondary, emoji, disabled }: ButtonLook = {},
): Button {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label,
    style,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
  };
}

export function row(...components: APIComponentInMessageActionRow[]): Row[] {
  return components.length === 0 ? [] : [{ type: ComponentType.ActionRow, components }];
}

/** Spreads buttons evenly over as few rows as hold them. */
export function rows(buttons: readonly Button[], widest: number): Row[] {
  const count = Math.ceil(buttons.length / widest);
  const startOf = (index: number): number => Math.ceil((index * buttons.length) / count);
  return Array.from({ length: count }, (_, index) => row(...buttons.slice(startOf(index), startOf(index + 1)))).flat();
}

export function option(value: string, label: string, description?: string, emoji?: string): APISelectMenuOption {
  return {
    value,
    label: clip(label, LIMITS.optionText),
    description: description ? clip(description, LIMITS.optionText) : undefined,
    emoji: emoji ? { name: emoji } : undefined,
  };
}

/** No row at all where there is nothing to pick. */
export function select(
  id: string,
  placeholder: string,
  options: APISelectMenuOption[],
  least: number = 1,
  most: number = least,
): Row[] {
  if (options.length === 0) return [];
  return row({
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    options,
    min_values: least,
    max_values: Math.min(most, options.length),
  });
}
