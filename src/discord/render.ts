// The one place that knows how a screen looks on Discord, and what Discord would refuse.
import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow as Component,
  type APIEmbed,
  type APIEmbedField,
  type APIModalInteractionResponseCallbackData,
  type Message,
  type RESTAPIAttachment,
} from 'discord.js';
import type { Article, Button, Form, Link, Maybe, Menu, Row, Screen, Section, Upload } from './views/screen.js';
import { paragraphs } from './views/text.js';

export const LIMITS = {
  content: 2000,
  title: 256,
  description: 4096,
  field: 1024,
  fields: 25,
  embeds: 6000,
  optionText: 100,
  options: 25,
} as const;
/** The id of a form's one input. */
export const FORM_INPUT = 'name';

const COLOURS = { lobby: 0x8e7cc3, night: 0x2b3a8c, day: 0xf2b84b, vote: 0xc0392b, result: 0x3fa66b, closed: 0x747f8d };
const STYLES = { main: ButtonStyle.Primary, good: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** Every field is always given, since an edit keeps what it leaves out, and pings everyone named unless told not to. */
export interface Body {
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly APIActionRowComponent<Component>[];
  readonly attachments: readonly RESTAPIAttachment[];
  readonly allowed_mentions: { readonly parse: []; readonly users?: readonly string[] };
}

const present = <T>(items: readonly Maybe<T>[]): T[] => items.filter((item): item is T => Boolean(item));

export function render(screen: Screen): Body {
  const embeds = embedsOf(screen);
  return {
    content: clip(screen.text ?? '', LIMITS.content),
    embeds: embeds.map((embed) => trimmed(embed, LIMITS.embeds / embeds.length)),
    components: present(screen.rows ?? [])
      .map((row) => ('options' in row ? selectOf(row) : present(row).map(buttonOf)))
      .flatMap((components) => (components.length > 0 ? { type: ComponentType.ActionRow, components } : [])),
    attachments: filesOf(screen).map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
    allowed_mentions: { parse: [], users: screen.pings },
  };
}

/** What must be uploaded with the body. */
export function filesOf({ picture, thumbnail, download, sequel }: Screen): Upload[] {
  return present([picture, thumbnail, download, sequel?.picture, sequel?.thumbnail]);
}

/** Whether it can be shown with no section dropped. */
export function fits(screen: Screen): boolean {
  return embedsOf(screen).every((embed, _, { length }) => embedLength(embed) <= LIMITS.embeds / length);
}

export function embedLength({ title, description, fields = [], footer }: APIEmbed): number {
  const texts = [title, description, footer?.text, ...fields.flatMap(({ name, value }) => [name, value])];
  return texts.reduce((total, text) => total + (text?.length ?? 0), 0);
}

function trimmed(embed: APIEmbed, room: number): APIEmbed {
  const { fields = [] } = embed;
  const isOver = fields.length > LIMITS.fields || (fields.length > 0 && embedLength(embed) > room);
  return isOver ? trimmed({ ...embed, fields: fields.slice(0, -1) }, room) : embed;
}

function embedsOf(screen: Screen): APIEmbed[] {
  return present([(screen.title ?? screen.body ?? screen.sections) ? screen : null, screen.sequel]).map(embedOf);
}

function embedOf({ colour, title, body, sections, footnote, picture, thumbnail }: Article): APIEmbed {
  const fitsTitle = (title ?? '').length <= LIMITS.title;
  const description = fitsTitle ? body : paragraphs(`**${title}**`, body);
  return {
    color: colour && COLOURS[colour],
    title: fitsTitle ? title : undefined,
    description: description && clip(description, LIMITS.description),
    fields: sections && present(sections).flatMap(fieldsOf),
    footer: footnote ? { text: footnote } : undefined,
    image: picture && { url: `attachment://${picture.name}` },
    thumbnail: thumbnail && { url: `attachment://${thumbnail.name}` },
  };
}

/** A long section goes on in fields that have no heading. */
function fieldsOf({ heading, lines: all, long }: Section): APIEmbedField[] {
  const lines = all.filter((line) => typeof line === 'string');
  if (lines.length === 0) return [];
  const upTo = (end: number): string => lines.slice(0, end).join('\n');
  let end = lines.length;
  if (long) while (end > 1 && upTo(end).length > LIMITS.field) end--;
  const rest = fieldsOf({ heading: '\u200b', lines: lines.slice(end), long });
  return [{ name: heading, value: clip(upTo(end), LIMITS.field) }, ...rest];
}

function buttonOf(button: Button | Link): Component {
  if ('url' in button) return { type: ComponentType.Button, style: ButtonStyle.Link, ...button };
  const { id, label, tone, emoji, disabled } = button;
  const style = tone ? STYLES[tone] : ButtonStyle.Secondary;
  return { type: ComponentType.Button, custom_id: id, label, style, emoji: emojiOf(emoji), disabled };
}

function selectOf({ id, placeholder, options: all, least = 1, most = least }: Menu): Component[] {
  const options = present(all)
    .slice(0, LIMITS.options)
    .map(({ value, label, description, emoji, picked }) => ({
      value,
      label: clip(label, LIMITS.optionText),
      description: description ? clip(description, LIMITS.optionText) : undefined,
      emoji: emojiOf(emoji),
      default: picked,
    }));
  const counts = { min_values: least, max_values: Math.min(most, options.length) };
  return options.length > 0
    ? [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options, ...counts }]
    : [];
}

const emojiOf = (name: string | undefined): { name: string } | undefined => (name ? { name } : undefined);

function clip(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The menus and plain buttons of a message that was sent, for a screen that keeps them. */
export function rowsOf({ components }: Message): Row[] {
  return components.flatMap((row): Row[] => {
    if (row.type !== ComponentType.ActionRow) return [];
    const [first] = row.components;
    if (first?.type === ComponentType.StringSelect) {
      const options = first.options.map(({ value, label, emoji }) => ({ value, label, emoji: emoji?.name }));
      return [{ id: first.customId, placeholder: first.placeholder ?? undefined, options }];
    }
    const buttons = row.components.filter((each) => each.type === ComponentType.Button);
    return [
      buttons.map(({ customId, label, emoji }) => ({ id: customId ?? '', label: label ?? '', emoji: emoji?.name })),
    ];
  });
}

export function renderForm({ id, title, label, longest }: Form): APIModalInteractionResponseCallbackData {
  const input = { custom_id: FORM_INPUT, style: TextInputStyle.Short, min_length: 1, max_length: longest };
  const component = { type: ComponentType.TextInput, ...input } as const;
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, component }] };
}
