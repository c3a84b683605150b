import { refuse, requireValid } from '../errors.js';
import { flatten } from '../schemas/components.js';
import { embedTexts, Flag, type AllowedMentions, type MessageBody } from '../schemas/message.js';
import { isUnique } from '../schemas/parse.js';
import type { Channel } from './channel.js';
import { newId } from './ids.js';
import { Message, type Attachment, type MessageContent } from './message.js';
import type { Interaction } from './interaction.js';

export interface Upload {
  /** The `n` of the form field `files[n]`. */
  index: string;
  filename: string;
  contentType: string;
  bytes: Buffer;
}

export interface Draft {
  body: MessageBody;
  uploads: Upload[];
  /** Present when the draft came by a callback or a token route. */
  interaction?: Interaction;
}

const BLANK: MessageContent = { content: '', embeds: [], components: [], attachments: [], flags: 0, pinged: [] };

export function post(channel: Channel, draft: Draft): Message {
  const before = { ...BLANK, flags: (draft.body.flags ?? 0) & Flag.ephemeral };
  const message = new Message(newId(), channel, compose(channel, before, draft), draft.interaction);
  message.nonce = draft.body.nonce;
  return channel.add(message);
}

export function postSpinner(interaction: Interaction, flags: number): Message {
  const { channel } = interaction;
  return channel.add(new Message(newId(), channel, { ...BLANK, flags: flags | Flag.loading }, interaction));
}

export function edit(message: Message, draft: Draft): Message {
  if (message.channel.archived && !message.ephemeral) refuse('threadArchived');
  message.update(compose(message.channel, message.data, draft));
  return message;
}

/** A field left out keeps its value, and null clears it. Visibility is never changed. */
function compose(channel: Channel, before: MessageContent, draft: Draft): MessageContent {
  const { body } = draft;
  const attachments = attach(channel, before.attachments, draft);
  const keptFlags = before.flags & (Flag.ephemeral | Flag.componentsV2);
  const next = {
    content: body.content === undefined ? before.content : (body.content ?? '').trim(),
    embeds:
      body.embeds === undefined ? before.embeds : linkAttachments(body.embeds ?? [], attachments, before.attachments),
    components:
      body.components === undefined ? before.components : linkAttachments(body.components ?? [], attachments, []),
    attachments,
    flags: keptFlags | ((body.flags ?? before.flags) & ~(Flag.ephemeral | Flag.loading)),
  };
  checkWhole(next);
  const displays = flatten(next.components).map((each) => (each.type === 10 ? each.content : ''));
  const byDefault: AllowedMentions = { parse: draft.interaction ? ['users'] : ['users', 'roles', 'everyone'] };
  return {
    ...next,
    pinged: pings(channel, [next.content, ...displays].join('\n'), body.allowed_mentions ?? byDefault),
  };
}

function checkWhole({ content, embeds, components, attachments, flags }: Omit<MessageContent, 'pinged'>): void {
  const all = flatten(components);
  if (flags & Flag.componentsV2) {
    requireValid(!content && embeds.length === 0, 'Components V2 excludes content and embeds');
    requireValid(all.length <= 40, 'A message holds 40 components at most');
    const displayed = all.map((each) => (each.type === 10 ? each.content : '')).join('');
    requireValid(displayed.length <= 4000, 'Text displays may total 4000 characters');
  } else {
    requireValid(components.length <= 5, 'A message holds 5 rows at most');
    requireValid(
      components.every(({ type }) => type === 1),
      'Only rows stand at the top without Components V2',
    );
  }
  const customIds = all.flatMap((each) => ('custom_id' in each && each.custom_id) || []);
  requireValid(isUnique(customIds), 'A custom_id must be unique within its message');
  requireValid(embeds.flatMap(embedTexts).join('').length <= 6000, 'Embeds may total 6000 characters');
  requireValid(
    embeds.every((embed) => embedTexts(embed).length > 0 || embed.image || embed.thumbnail),
    'An embed cannot be empty',
  );
  requireValid(attachments.length <= 10, 'A message holds 10 attachments at most');
  if (!content && embeds.length + components.length + attachments.length === 0) refuse('emptyMessage');
}

function attach(channel: Channel, before: Attachment[], { body, uploads }: Draft): Attachment[] {
  const listed = body.attachments ?? [];
  for (const { id } of listed) {
    const exists = before.some((each) => each.id === id) || uploads.some(({ index }) => index === id);
    requireValid(exists, `Attachment ${id} is neither uploaded nor on the message`);
  }
  const kept = before.filter(({ id }) => body.attachments === undefined || listed.some((each) => each.id === id));
  const added = uploads.map(({ index, contentType, bytes, ...upload }) => {
    const { filename = upload.filename, description = null } = listed.find(({ id }) => id === index) ?? {};
    const id = newId();
    const url = `http://${channel.world.address}/attachments/${channel.id}/${id}/${encodeURIComponent(filename)}`;
    return { id, filename, description, contentType, bytes, url };
  });
  return [...kept, ...added];
}

/** Discord's docs let an embed name only a file of the same request. An `older` one is reported to show loose instead. */
function linkAttachments<Part>(parts: Part[], attachments: Attachment[], older: Attachment[]): Part[] {
  const json = JSON.stringify(parts);
  if (!json.includes('attachment://')) return parts;
  const isOlder = (picture: unknown): boolean =>
    older.some(({ url }) => url === (picture as { url?: string } | null)?.url);
  return JSON.parse(json, (key, value: unknown) => {
    if ((key === 'image' || key === 'thumbnail') && isOlder(value)) {
      return undefined;
    }
    if (!key.endsWith('url') || typeof value !== 'string' || !value.startsWith('attachment://')) return value;
    const attachment = attachments.findLast(({ filename }) => value === `attachment://${filename}`);
    requireValid(attachment, `${value} names no attachment of the message`);
    return attachment.url;
  }) as Part[];
}

/** A role must be mentionable, unless the bot may mention everyone. Discord refuses nothing: it just pings nobody. */
function pings(channel: Channel, text: string, allowed: AllowedMentions): string[] {
  const mayPingAll = channel.allows(channel.world.bot, 'MentionEveryone');
  const mayPingRole = (id: string): boolean =>
    channel.guild?.roles.some((role) => role.id === id && (mayPingAll || role.mentionable)) ?? false;
  const ids = [...text.matchAll(/<@([!&]?)(\d+)>/g)].flatMap(([, sigil, id = '']) => {
    const kind = sigil === '&' ? 'roles' : 'users';
    const isAllowed = allowed.parse?.includes(kind) || allowed[kind]?.includes(id);
    return isAllowed && (kind === 'users' || mayPingRole(id)) ? [id] : [];
  });
  if (mayPingAll && allowed.parse?.includes('everyone') && /@(everyone|here)/.test(text)) ids.push('everyone');
  return [...new Set(ids)];
}
