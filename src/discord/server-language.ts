import { GuildFeature, Locale, type Interaction } from 'discord.js';
import { languageOf, type Language } from '../i18n/language.js';
import { LATE, within } from '../lib/deadline.js';
import { DEFAULT_OPTIONS } from '../table/options.js';
import type { App } from './app.js';

/** Short, since a click that opens a form cannot be deferred. */
const STORE_PATIENCE_MS = 500;

type Source = Pick<Interaction, 'locale' | 'guildLocale' | 'guild' | 'guildId' | 'channelId'>;

/** The language that the server has chosen on Discord, if we speak it. */
export function discordServerLanguage({ guild, guildLocale }: Source): Language | undefined {
  // Only a Community server can choose. Discord says en-US for the rest.
  const hasChosen = guild?.features.includes(GuildFeature.Community) || guildLocale !== Locale.EnglishUS;
  return hasChosen ? languageOf(guildLocale) : undefined;
}

function ownOrTables({ locale, guildId, channelId }: Source, { games }: App): Language | undefined {
  return languageOf(locale) ?? games.inChannel(guildId ?? '', channelId ?? '')?.table.options.language;
}

/** As far as it can be told without the database. */
export function likelyLanguage(source: Source, app: App): Language {
  return ownOrTables(source, app) ?? discordServerLanguage(source) ?? DEFAULT_OPTIONS.language;
}

/** The reader's own if we speak it, or else that of the channel's table, or else the server's. */
export async function readersLanguage(source: Source, app: App): Promise<Language> {
  if (source.guildId === null || ownOrTables(source, app)) return likelyLanguage(source, app);
  const settings = await within(STORE_PATIENCE_MS, app.store.settings(source.guildId)).catch(() => undefined);
  return (settings === LATE ? undefined : settings?.language) ?? likelyLanguage(source, app);
}
