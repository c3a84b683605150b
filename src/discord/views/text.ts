import type { Maybe } from './screen.js';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from turning the words around it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Users' text as text: no markdown, mention, link, timestamp or emoji code. discord.js's escape leaves the last four. */
export function escaped(text: string): string {
  return isolated(
    text.replace(/[\\*_~|`<>#[\]:@]|^[-+]|(?<=^\d+)\.|\.(?=\w{2,}\/)/g, '\\$&').replaceAll('@', '@\u200b'),
  );
}

/** In each reader's language. Some of Discord's apps redraw it only when the message is edited. */
export const countdown = (at: number): string => `<t:${Math.ceil(at / 1000)}:R>`;
export const clockTime = (at: number): string => `<t:${Math.ceil(at / 1000)}:T>`;
export const shortTime = (at: number): string => `<t:${Math.ceil(at / 1000)}:t>`;
export const dateAndTime = (at: number): string => `<t:${Math.ceil(at / 1000)}:f>`;
export const channelLink = (id: string): string => `<#${id}>`;
export const messageLink = (guildId: string, channelId: string, messageId: string = ''): string =>
  `https://discord.com/channels/${guildId}/${channelId}/${messageId}`;

export const lines = (...pieces: Maybe<string>[]): string => pieces.filter(Boolean).join('\n');
export const paragraphs = (...pieces: Maybe<string>[]): string => pieces.filter(Boolean).join('\n\n');
