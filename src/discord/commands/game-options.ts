import type { SavedDeck, ServerSettings } from '../../runner/ports/store.js';
import { foldName } from '../../i18n/game-words.js';
import { languageOf, LANGUAGES } from '../../i18n/language.js';
import { messages } from '../../i18n/messages.js';
import { deckNameIn, findDeck, savedDecksLike, sourceOf } from '../decks/lookup.js';
import type { Command } from '../interaction.js';
import { BUILT_IN_VOICE } from '../views/set-up/options.js';
import { escaped } from '../views/text.js';
import type { Wording } from '../views/wording.js';

export function unknownDeck(typed: string, saved: readonly SavedDeck[], words: Wording): string {
  const { start } = words.say.commands;
  const like = savedDecksLike(typed, saved).map(({ name }) => `**${escaped(name)}**`);
  return like.length > 1 ? start.similarDecks(words.list(like)) : start.unknownDeck(escaped(deckNameIn(typed)));
}

/** Null for the built-in voice, which also goes by the name that it is shown with. */
function findPack(typed: string, packs: readonly string[]): string | null | undefined {
  const shown = LANGUAGES.map((language) => foldName(messages(language).commands.settings.builtInVoice));
  const isBuiltIn = typed === BUILT_IN_VOICE || shown.includes(foldName(typed));
  return packs.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? (isBuiltIn ? null : undefined);
}

/** The options that `start` and `settings` share, with only those that were given. A string says what is wrong. */
export function givenOptions(
  { interaction: { options }, app, words }: Command,
  saved: readonly SavedDeck[],
): ServerSettings | string {
  const deckName = options.getString('deck');
  const deck = deckName === null ? null : findDeck(deckName, saved);
  if (deck === undefined) return unknownDeck(deckName ?? '', saved, words);
  const packName = options.getString('voice-pack');
  const pack = packName === null ? undefined : findPack(packName, app.narrator.packs());
  if (packName !== null && pack === undefined) return words.say.commands.start.unknownPack(escaped(packName));

  const given: ServerSettings = {
    language: languageOf(options.getString('language')),
    roleSeconds: options.getInteger('seconds') ?? undefined,
    dayMinutes: options.getInteger('minutes') ?? undefined,
    deck: deck ? sourceOf(deck) : undefined,
    loneWolf: options.getBoolean('lone-wolf') ?? undefined,
    shortCalls: options.getBoolean('short-calls') ?? undefined,
    atOnce: options.getBoolean('at-once') ?? undefined,
    ambience: options.getBoolean('ambience') ?? undefined,
    sayClaims: options.getBoolean('say-claims') ?? undefined,
    voicePack: pack,
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}
