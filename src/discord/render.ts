// The one place that knows how a screen looks on Discord, and what Discord would refuse. It uses Components V2, since
// embeds are hidden from anyone who has turned link previews off.
import {
  ButtonStyle,
  ComponentType,
  MessageFlags,
  TextInputStyle,
  type APIComponentInContainer as Block,
  type APIComponentInMessageActionRow as Component,
  type APIMessageTopLevelComponent as Part,
  type APIModalInteractionResponseCallbackData,
  type APITextDisplayComponent,
  type APIUnfurledMediaItem,
  type RESTAPIAttachment,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { withoutStopAfterCut } from '../lib/names.js';
import type { Article, Button, Form, Link, Maybe, Menu, Row, Screen, Section, Upload } from './views/screen.js';
import { lines } from './views/text.js';

export const LIMITS = { text: 4000, components: 40, optionText: 100, options: 25 } as const;
/** The id of a form's one input. */
export const FORM_INPUT = 'name';

const COLOURS = { lobby: 0x8e7cc3, night: 0x2b3a8c, day: 0xf2b84b, vote: 0xc0392b, result: 0x3fa66b, closed: 0x747f8d };
const STYLES = { main: ButtonStyle.Primary, good: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** An edit keeps what it leaves out, and pings everyone named unless told not to. */
export interface Body {
  readonly flags: number;
  readonly components: readonly Part[];
  readonly attachments: readonly RESTAPIAttachment[] | undefined;
  readonly allowed_mentions: { readonly parse: []; readonly users?: readonly string[] };
}

const present = <T>(items: readonly Maybe<T>[]): T[] => items.filter((item): item is T => Boolean(item));

export function render(screen: Screen): Body {
  const parts = partsOf(screen);
  const files = filesOf(screen).map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
  return {
    flags: MessageFlags.IsComponentsV2,
    components: areWithinLimits(parts) ? parts : partsOf(trimmed(screen)),
    attachments: screen.keepsFiles ? undefined : files,
    allowed_mentions: { parse: [], users: screen.pings },
  };
}

/** A message that was posted before an upgrade takes components only if its text and embeds go in the same edit. */
export const renderEdit = (screen: Screen): Body => Object.assign(render(screen), { content: null, embeds: [] });

/** Plain text, since the notification of a message with components has none. */
export const renderPing = (content: string, roleId: string): RESTPostAPIChannelMessageJSONBody => ({
  content,
  allowed_mentions: { parse: [], roles: [roleId] },
});

/** What must be uploaded with the body. */
export function filesOf({ picture, thumbnail, download, keepsFiles }: Screen): Upload[] {
  return keepsFiles ? [] : present([picture, thumbnail, download]);
}

/** Whether it can be shown with nothing left out. */
export const fits = (screen: Screen): boolean => areWithinLimits(partsOf(screen));

function areWithinLimits(parts: readonly Part[]): boolean {
  const all = parts.flatMap(withInnerParts);
  const length = all.reduce((total, part) => total + ('content' in part ? part.content.length : 0), 0);
  return all.length <= LIMITS.components && length <= LIMITS.text;
}

type AnyPart = Part | Component | Extract<Part, { accessory: unknown }>['accessory'];

const withInnerParts = (part: AnyPart): AnyPart[] => [
  part,
  ...('components' in part ? part.components.flatMap(withInnerParts) : []),
  ...('accessory' in part ? [part.accessory] : []),
];

/** What there is no room for goes from the end: sections, and then the text itself. */
function trimmed(screen: Screen): Screen {
  if (fits(screen)) return screen;
  const { sections = [], body = '', text = '' } = screen;
  if (sections.length > 0) return trimmed({ ...screen, sections: sections.slice(0, -1) });
  return { ...screen, text: clip(text, LIMITS.text / 2), body: clip(body, LIMITS.text / 4) };
}

function partsOf(screen: Screen): Part[] {
  const { text, download, rows = [] } = screen;
  return present<Part>([
    text ? displayOf(text) : null,
    boxOf(screen),
    download && { type: ComponentType.File, file: mediaOf(download) },
    ...present(rows).map(rowOf),
  ]);
}

const displayOf = (content: string): APITextDisplayComponent => ({
  type: ComponentType.TextDisplay,
  content: withoutStopAfterCut(content),
});
const mediaOf = ({ name }: Upload): APIUnfurledMediaItem => ({ url: `attachment://${name}` });

function boxOf({ colour, title, body, sections = [], footnote, picture, thumbnail }: Article): Maybe<Part> {
  const head = lines(title && `### ${title}`, body);
  const components = present<Block>([
    head ? beside(displayOf(head), thumbnail) : null,
    ...present(sections).map(sectionOf),
    footnote ? displayOf(`-# ${footnote}`) : null,
    picture && {
      type: ComponentType.MediaGallery,
      items: [{ media: mediaOf(picture), description: picture.description }],
    },
  ]);
  return (
    components.length > 0 && { type: ComponentType.Container, accent_color: colour && COLOURS[colour], components }
  );
}

function beside(display: APITextDisplayComponent, thumbnail: Upload | undefined): Block {
  if (!thumbnail) return display;
  const accessory = { type: ComponentType.Thumbnail, media: mediaOf(thumbnail) } as const;
  const { description } = thumbnail;
  return { type: ComponentType.Section, components: [display], accessory: { ...accessory, description } };
}

function sectionOf({ heading, lines: all }: Section): Maybe<Block> {
  const text = lines(...all);
  return text !== '' && displayOf(lines(heading && `**${heading}**`, text));
}

function rowOf(row: Row): Maybe<Part> {
  const components = 'options' in row ? selectOf(row) : present(row).map(buttonOf);
  return components.length > 0 && { type: ComponentType.ActionRow, components };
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

export function renderForm({ id, title, label, longest }: Form): APIModalInteractionResponseCallbackData {
  const input = { custom_id: FORM_INPUT, style: TextInputStyle.Short, min_length: 1, max_length: longest };
  const component = { type: ComponentType.TextInput, ...input } as const;
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, component }] };
}
