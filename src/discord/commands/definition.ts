import {
  ApplicationCommandOptionType as Option,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { LANGUAGE_NAMES, languageOf, LANGUAGES } from '../../i18n/language.js';
import { messages, type Messages } from '../../i18n/messages.js';
import { MAX_REAL_PLAYERS } from '../../rules/deck/real-cards.js';
import { MIN_PLAYERS } from '../../rules/places.js';
import { DAY_MINUTES, ROLE_SECONDS } from '../../table/options.js';

type Words = Messages['commands'];
export type Subcommand = keyof Words['subcommands'];
type OptionName = keyof Words['options'];

export const PERIODS = ['tonight', 'month', 'all'] as const;

interface Described {
  readonly name: string;
  readonly description: string;
  readonly description_localizations: Record<string, string>;
}

/** Names stay English everywhere, so that everyone types the same command. */
function described(name: string, text: (words: Words) => string): Described {
  // One language can serve several of Discord's locales, such as es-ES and es-419.
  const translations = Object.values(Locale).flatMap((locale) => {
    const language = languageOf(locale) ?? 'en';
    return language === 'en' ? [] : [[locale, text(messages(language).commands)] as const];
  });
  return {
    name,
    description: text(messages('en').commands),
    description_localizations: Object.fromEntries(translations),
  };
}

const named = (name: OptionName): Described => described(name, (words) => words.options[name]);
const flag = (name: OptionName): APIApplicationCommandBasicOption => ({ ...named(name), type: Option.Boolean });
const suggested = (name: OptionName): APIApplicationCommandBasicOption => ({
  ...named(name),
  type: Option.String,
  autocomplete: true,
  max_length: 100,
});

const GAME_OPTIONS: APIApplicationCommandBasicOption[] = [
  {
    ...named('language'),
    type: Option.String,
    choices: LANGUAGES.map((value) => ({ name: LANGUAGE_NAMES[value], value })),
  },
  { ...named('seconds'), type: Option.Integer, min_value: ROLE_SECONDS.min, max_value: ROLE_SECONDS.max },
  { ...named('minutes'), type: Option.Integer, min_value: DAY_MINUTES.min, max_value: DAY_MINUTES.max },
  suggested('deck'),
  flag('lone-wolf'),
  flag('short-calls'),
  flag('ambience'),
  suggested('voice-pack'),
];

function subcommand(
  name: Subcommand,
  ...options: APIApplicationCommandBasicOption[]
): APIApplicationCommandSubcommandOption {
  return { ...described(name, (words) => words.subcommands[name]), type: Option.Subcommand, options };
}

export const WEREWOLF_COMMAND: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  ...described('werewolf', (words) => words.about),
  type: ApplicationCommandType.ChatInput,
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
  options: [
    subcommand('start', ...GAME_OPTIONS, flag('say-claims'), flag('at-once')),
    subcommand(
      'narrate',
      { ...named('players'), type: Option.Integer, min_value: MIN_PLAYERS, max_value: MAX_REAL_PLAYERS },
      ...GAME_OPTIONS,
      flag('nudge'),
    ),
    subcommand('panel'),
    subcommand('stop'),
    subcommand('help'),
    subcommand('rules', suggested('role')),
    subcommand('stats', { ...named('player'), type: Option.User }),
    subcommand(
      'leaderboard',
      {
        ...named('period'),
        type: Option.String,
        choices: PERIODS.map((value) => {
          const { description, description_localizations } = described(value, (words) => words.periods[value]);
          return { value, name: description, name_localizations: description_localizations };
        }),
      },
      flag('csv'),
    ),
    subcommand('history'),
    subcommand(
      'settings',
      ...GAME_OPTIONS,
      flag('say-claims'),
      flag('at-once'),
      suggested('delete-deck'),
      flag('reset'),
      flag('role-dms'),
      flag('host-pauses'),
      { ...named('ping-role'), type: Option.Role },
      flag('no-ping'),
    ),
    subcommand('forget-me'),
  ],
};
