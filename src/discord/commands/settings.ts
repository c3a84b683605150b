import type { SavedDeck, ServerSettings } from '../../runner/ports/store.js';
import { LANGUAGE_NAMES } from '../../i18n/language.js';
import type { Messages } from '../../i18n/messages.js';
import { DEFAULT_OPTIONS } from '../../table/options.js';
import { deckAt, savedDeckMeant, savedDecksLike, sourceOf } from '../decks/lookup.js';
import type { Command } from '../interaction.js';
import { deleteDeck, deletedText, deleteQuestion } from '../decks/saved.js';
import { discordServerLanguage } from '../server-language.js';
import { deckName } from '../views/deck.js';
import { section, type Screen } from '../views/screen.js';
import { escaped, lines, paragraphs } from '../views/text.js';
import type { Wording } from '../views/wording.js';
import { givenOptions, unknownDeck } from './game-options.js';
import { boldRole } from './ping.js';

const ALL_UNSET: ServerSettings = Object.fromEntries(
  ['deck', 'roleDms', 'hostPauses', 'pingRole', ...Object.keys(DEFAULT_OPTIONS)].map((key) => [key, undefined]),
);

export async function settings(command: Command): Promise<void> {
  const { interaction, app, words } = command;
  const { guildId, options } = interaction;
  // Discord can restrict only a whole command, not one subcommand.
  if (!command.isManager) return command.tell(words.say.refusals.managersOnly);

  const saved = await app.store.decks(guildId);
  const given = givenOptions(command, saved);
  if (typeof given === 'string') return command.tell(given);
  const own = serversOwn(command);
  if (typeof own === 'string') return command.tell(own);
  const doomedName = options.getString('delete-deck');
  const meant = doomedName === null ? undefined : savedDeckMeant(doomedName, saved);
  const [doubtful, ...others] = doomedName === null || meant ? [] : savedDecksLike(doomedName, saved);
  if (doomedName !== null && !meant && (!doubtful || others.length > 0)) {
    return command.tell(unknownDeck(doomedName, saved, words));
  }

  const before = await app.store.settings(guildId);
  const change = { ...(options.getBoolean('reset') && ALL_UNSET), ...given, ...own };
  const changing = Object.keys(change).length > 0;
  const current = changing ? await app.store.changeSettings(guildId, change) : before;
  if (meant) await deleteDeck(app, guildId, meant);

  const left = saved.filter((deck) => deck !== meant);
  const role = options.getRole('ping-role');
  const news = lines(
    changing && `✅ ${words.say.commands.settings.changed}`,
    role && !role.mentionable && `⚠️ ${words.say.commands.ping.notMentionable(boldRole(role))}`,
    meant && deletedText(meant, words),
  );
  const screen = settingsScreen(
    words,
    news,
    shownValues(command, before, saved),
    shownValues(command, current, left),
    left,
  );
  return command.rewrite({ ...screen, ...(doubtful && deleteQuestion(doubtful, words)) });
}

/** The given settings that no game has as an option. A string says what is wrong. */
function serversOwn({ interaction: { options, guildId }, words }: Command): ServerSettings | string {
  const say = words.say.commands.ping;
  const roleDms = options.getBoolean('role-dms');
  const hostPauses = options.getBoolean('host-pauses');
  const role = options.getRole('ping-role');
  const noPing = options.getBoolean('no-ping');
  if (role && noPing) return say.oneOrTheOther;
  // The id of @everyone is the server's.
  if (role?.id === guildId) return say.notEveryone;
  return {
    ...(roleDms !== null && { roleDms }),
    ...(hostPauses !== null && { hostPauses }),
    ...((role || noPing) && { pingRole: role?.id }),
  };
}

type Label = keyof Messages['commands']['settings']['labels'];
type Shown = ReadonlyMap<Label, string | number>;

function shownValues({ interaction, words }: Command, stored: ServerSettings, saved: readonly SavedDeck[]): Shown {
  const { settings: say } = words.say.commands;
  const { deck = 'default', ...options } = { ...DEFAULT_OPTIONS, ...stored };
  const language = stored.language ?? discordServerLanguage(interaction);
  const switched = (on: boolean): string => (on ? say.on : say.off);
  const role = stored.pingRole && interaction.guild.roles.cache.get(stored.pingRole);
  return new Map<Label, string | number>([
    ['language', language ? LANGUAGE_NAMES[language] : say.hostsLanguage],
    ['seconds', options.roleSeconds],
    ['minutes', options.dayMinutes],
    ['deck', escaped(deckName(sourceOf(deckAt(deck, saved) ?? 'default'), words))],
    ['lone-wolf', switched(options.loneWolf)],
    ['short-calls', switched(options.shortCalls)],
    ['at-once', switched(options.atOnce)],
    ['ambience', switched(options.ambience)],
    ['say-claims', switched(options.sayClaims)],
    ['voice-pack', options.voicePack === null ? say.builtInVoice : escaped(options.voicePack)],
    ['role-dms', switched(options.roleDms ?? true)],
    ['host-pauses', switched(options.hostPauses ?? false)],
    ['ping-role', role ? escaped(role.name) : stored.pingRole ? say.deletedRole : say.noRole],
  ]);
}

/** A value that has just changed is shown with the old one, so that a slip can be undone. */
function settingsScreen(words: Wording, news: string, before: Shown, now: Shown, saved: readonly SavedDeck[]): Screen {
  const { settings: say } = words.say.commands;
  const values = [...now].map(([label, value]) => {
    const old = before.get(label) ?? value;
    return `${say.labels[label]}: **${value}**${old === value ? '' : ` ${say.was(String(old))}`}`;
  });
  const names = saved.map(({ name }) => escaped(name));
  return {
    colour: 'lobby',
    title: say.title,
    body: paragraphs(news, lines(...values)),
    sections: [section(say.savedDecks, names)],
    footnote: say.hint,
  };
}
