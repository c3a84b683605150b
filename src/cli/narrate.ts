import { Command, InvalidArgumentError } from 'commander';
import type { Language } from '../i18n/language.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/places.js';
import { DAY_MINUTES, DEFAULT_OPTIONS, ROLE_SECONDS } from '../table/options.js';
import { confirmOverwrite } from './shared/confirm.js';
import { languageOption, wholeNumber } from './shared/options.js';

interface Flags {
  readonly deck: string;
  readonly players?: number;
  readonly language: Language;
  readonly seconds: number;
  readonly minutes?: number;
  readonly shortCalls?: true;
  readonly ambience: boolean;
  readonly loneWolf: boolean;
  readonly nudge: boolean;
  readonly voicePack?: string;
  readonly out?: string;
}

export function narrateCommand(): Command {
  return new Command('narrate')
    .description('Print the script for a table with real cards, and write it as a sound file')
    .requiredOption('--deck <deck>', 'its cards, by id or name, with commas between; or a preset, with --players')
    .option('--players <number>', 'how many play', wholeNumber(MIN_PLAYERS, MAX_PLAYERS))
    .addOption(languageOption())
    .option(
      '--seconds <number>',
      'for each role',
      wholeNumber(ROLE_SECONDS.min, ROLE_SECONDS.max),
      DEFAULT_OPTIONS.roleSeconds,
    )
    .option('--minutes <number>', 'add a day this long, and the count', wholeNumber(DAY_MINUTES.min, DAY_MINUTES.max))
    .option('--short-calls', 'call each role by its name alone')
    .option('--no-ambience', 'leave out the night sounds')
    .option('--no-lone-wolf', 'a werewolf who is alone sees no center card')
    .option('--no-nudge', 'nobody nudges their card before dawn')
    .option('--voice-pack <name>', 'a pack made with "locutor voice import"')
    .option('--out <file>', 'also write it as one Ogg Opus file, such as night.ogg', oggFile)
    .action(narrate);
}

/** Another ending would mislead a player, or name a file that is not ours to replace. */
function oggFile(typed: string): string {
  if (/\.(ogg|oga|opus)$/i.test(typed)) return typed;
  throw new InvalidArgumentError('The file is Ogg Opus, so end its name in .ogg.');
}

async function narrate(flags: Flags): Promise<void> {
  const { language, seconds, shortCalls = false, ambience, loneWolf, nudge, voicePack = null, out } = flags;
  await confirmOverwrite(out);
  const { OfflineNight } = await import('./narrate/offline-night.js');
  const { chosenDeck } = await import('./shared/chosen-deck.js');
  const { readSettingsWithoutToken } = await import('../ops/settings.js');
  const night = new OfflineNight(
    {
      deck: await chosenDeck(flags.deck, flags.players, language),
      options: { language, roleSeconds: seconds, shortCalls, ambience, loneWolf, nudge, voicePack },
      dayMinutes: flags.minutes,
      packsDir: voicePack === null ? null : readSettingsWithoutToken().voicePacksDir,
    },
    console.error,
  );
  const written = out === undefined ? null : await night.write(out);
  console.log(night.script);
  if (written) console.error(`\n${written}`);
}
