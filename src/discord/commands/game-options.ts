import type { SavedDeck, ServerSettings } from '../../host/store.js';
import { languageOf } from '../../i18n/language.js';
import { deckNameIn, findDeck } from '../decks.js';
import type { Command } from '../interaction.js';
import { BUILT_IN_VOICE } from '../views/options.js';
import { escaped } from '../views/text.js';
import type { Wording } from '../views/wording.js';

export function unknownDeck(typed: string, { say }: Wording): string {
  return say.commands.start.unknownDeck(escaped(deckNameIn(typed)));
}

/** The options that `start` and `settings` share, with only those that were given. A string says what is wrong. */
export function givenOptions(
  { interaction: { options }, app, words }: Command,
  saved: readonly SavedDeck[],
): ServerSettings | string {
  const deckName = options.getString('deck');
  const deck = deckName === null ? null : findDeck(deckName, saved);
  if (deck === undefined) return unknownDeck(deckName ?? '', words);
  const packName = options.getString('voice-pack');
  const pack = [BUILT_IN_VOICE, ...(packName === null ? [] : app.narrator.packs())].find(
    (name) => name.toLowerCase() === packName?.toLowerCase(),
  );
  if (packName !== null && pack === undefined) return words.say.commands.start.unknownPack(escaped(packName));

  const given: ServerSettings = {
    language: languageOf(options.getString('language')),
    roleSeconds: options.getInteger('seconds') ?? undefined,
    dayMinutes: options.getInteger('minutes') ?? undefined,
    deck: deck?.value,
    loneWolf: options.getBoolean('lone-wolf') ?? undefined,
    shortCalls: options.getBoolean('short-calls') ?? undefined,
    ambience: options.getBoolean('ambience') ?? undefined,
    voicePack: pack === BUILT_IN_VOICE ? null : pack,
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}
