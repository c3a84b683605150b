import { sentencesOf } from '../../i18n/sentences.js';
import { spokenText } from '../../i18n/spoken.js';
import type { Line } from '../../i18n/spoken.js';
import type { PublicView } from '../../table/views/public-view.js';
import type { Closing, TablePermission } from '../../table/state.js';
import { channelLink, countdown, lines } from './text.js';
import type { Wording } from './wording.js';

/** The very words that the voice says. */
export function quote(view: PublicView, spoken: readonly Line[]): string {
  if (spoken.length === 0) return '';
  return `> *${sentencesOf(spoken, (line) => spokenText(view.options.language, line, view.id)).join(' ')}*`;
}

export function voiceNotice({ voice, pauses, waitsUntil }: PublicView, { say }: Wording): string {
  const channel = voice.channelId ? channelLink(voice.channelId) : '';
  if (voice.kind !== 'text') return `🎙️ ${say.table[voice.kind](channel)}`;
  const cause = say.table.silences[voice.reason](channel);
  return pauses.current || waitsUntil ? `🔇 ${cause}` : `🔇 ${say.table.inText} ${cause}`;
}

/** Tells of a restart or an outage that is over. */
export function restartNotice(view: PublicView, words: Wording): string | false {
  if (view.resumedIn === view.phase) return `🔄 ${words.say[view.realCards ? 'realCards' : 'table'].resumed}`;
  const { back } = words.say.table.outage;
  return view.hasWaited && !view.waitsUntil && hasKey(back, view.phase) && `🔁 ${back[view.phase]}`;
}

const hasKey = <T extends object>(words: T, key: PropertyKey): key is keyof T => key in words;

/** Null unless the game is waiting for the bot. */
export function waitingNotice({ waitsUntil }: PublicView, words: Wording): string | null {
  return waitsUntil ? `⚠️ ${words.say.table.outage.waiting(countdown(waitsUntil))}` : null;
}

/** News of a restart or a lost voice. That the host is in no voice channel was already shown in the lobby. */
export function notices(view: PublicView, words: Wording): string {
  const { voice } = view;
  const voiceLost = voice.kind === 'text' && voice.reason !== 'host-not-in-voice';
  return lines(restartNotice(view, words), voiceLost && voiceNotice(view, words));
}

export function permissionsText(missing: readonly TablePermission[], channelId: string, words: Wording): string {
  const { permissions, missingPermissions } = words.say.table;
  return missingPermissions(words.list(missing.map((name) => `**${permissions[name]}**`)), channelLink(channelId));
}

export function closingText(closing: Closing, channelId: string, words: Wording): string {
  return closing.reason === 'permissions'
    ? permissionsText(closing.missing, channelId, words)
    : words.say.table.closed[closing.reason];
}
