import type { SavedDeck, ServerSettings } from '../../host/store.js';
import { LANGUAGE_NAMES } from '../../i18n/language.js';
import { DEFAULT_OPTIONS } from '../../table/options.js';
import { findDeck, findSavedDeck, savedDeckValue } from '../decks.js';
import type { Command } from '../interaction.js';
import { COLOURS, field, framed, type Body } from '../views/parts.js';
import { escaped, lines, paragraphs } from '../views/text.js';
import { givenOptions, unknownDeck } from './game-options.js';
import { serverDefaults } from './start.js';

const ALL_UNSET: ServerSettings = Object.fromEntries(
  ['deck', 'roleDms', ...Object.keys(DEFAULT_OPTIONS)].map((key) => [key, undefined]),
);

export async function settings(command: Command): Promise<void> {
  const { interaction, app, words } = command;
  const { guildId, options } = interaction;
  // Discord can restrict only a whole command, not one subcommand.
  if (!command.isManager) return command.tell(words.say.refusals.managersOnly);

  const saved = await app.store.decks(guildId);
  const given = givenOptions(command, saved);
  if (typeof given === 'string') return command.tell(given);
  const doomedName = options.getString('delete-deck');
  const doomed = doomedName === null ? null : findSavedDeck(doomedName, saved);
  if (doomed === undefined) return command.tell(unknownDeck(doomedName ?? '', words));

  const before = await app.store.settings(guildId);
  // Any host can save a deck under a free name, and must not set the server's default that way.
  const losesDefault = doomed !== null && (given.deck ?? before.deck) === savedDeckValue(doomed.name);
  const roleDms = options.getBoolean('role-dms');
  const change = {
    ...(options.getBoolean('reset') && ALL_UNSET),
    ...given,
    ...(roleDms !== null && { roleDms }),
    ...(losesDefault && { deck: undefined }),
  };
  const changing = Object.keys(change).length > 0;
  const current = changing ? await app.store.changeSettings(guildId, change) : before;
  if (doomed) await app.store.deleteDeck(guildId, doomed.name);
  return command.rewrite(
    settingsBody(
      command,
      current,
      saved.filter((deck) => deck !== doomed),
      changing || doomed !== null,
    ),
  );
}

function settingsBody(command: Command, current: ServerSettings, saved: readonly SavedDeck[], changed: boolean): Body {
  const { settings: say } = command.words.say.commands;
  const { deck = 'default', ...options } = { ...serverDefaults(command), ...current };
  const choice = findDeck(deck, saved)?.choice ?? 'default';
  const switched = (on: boolean): string => (on ? say.on : say.off);
  const values: [keyof typeof say.labels, string | number][] = [
    ['language', LANGUAGE_NAMES[options.language]],
    ['seconds', options.roleSeconds],
    ['minutes', options.dayMinutes],
    [
      'deck',
      typeof choice === 'string'
        ? command.words.say.lobby.decks[choice].name
        : escaped(findSavedDeck(deck, saved)?.name ?? deck),
    ],
    ['lone-wolf', switched(options.loneWolf)],
    ['short-calls', switched(options.shortCalls)],
    ['ambience', switched(options.ambience)],
    ['voice-pack', options.voicePack === null ? say.builtInVoice : escaped(options.voicePack)],
    ['role-dms', switched(options.roleDms ?? true)],
  ];
  return framed({
    color: COLOURS.lobby,
    title: say.title,
    description: paragraphs(
      changed && `✅ ${say.changed}`,
      lines(...values.map(([name, value]) => `${say.labels[name]}: **${value}**`)),
    ),
    fields: field(
      say.savedDecks,
      saved.map(({ name }) => escaped(name)),
    ),
    footer: { text: say.hint },
  });
}
