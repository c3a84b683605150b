import { LANGUAGE_NAMES, LANGUAGES } from '../../../i18n/language.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { DAY_MINUTES, DEFAULT_OPTIONS, type GameOptions, type Switch } from '../../../table/options.js';
import { PACE_IDS, paceOf, PACES } from '../../../table/lobby/pace.js';
import type { Seating } from '../../../table/state.js';
import { SECOND } from '../../../lib/time.js';
import { controlId } from '../../controls.js';
import { LIMITS } from '../../render.js';
import { button, menu, spread, type Button, type Maybe, type Menu, type Row } from '../screen.js';
import type { Wording } from '../wording.js';

/** A pack is named for its folder, so none has this name. */
export const BUILT_IN_VOICE = '*';
export const SWITCHES = Object.keys(DEFAULT_OPTIONS).filter(
  (key): key is Switch => typeof DEFAULT_OPTIONS[key as keyof GameOptions] === 'boolean',
);

const SECONDS_ON_OFFER = [3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 45, 60];
const PACE_EMOJI = { relaxed: '🐢', normal: '🚶', fast: '⚡', 'at-once': '👥' } as const;

type Configured = Pick<Seating, 'id' | 'options' | 'realCards' | 'deck' | 'players'>;

interface Timed extends Configured {
  readonly nightMs: number;
}

/** Such as "Fast pace · night of 55 s · 5 min day". */
export function timesText({ options, nightMs }: Timed, { say }: Wording): string {
  const { paces, pace, seconds, night, minutes } = say.evening.options;
  const chosen = paceOf(options);
  const nightSeconds = Math.round(nightMs / SECOND);
  return [
    chosen === 'at-once' ? say.evening.options.atOnce : chosen ? pace(paces[chosen]) : seconds(options.roleSeconds),
    night(Math.floor(nightSeconds / 60), nightSeconds % 60),
    minutes(options.dayMinutes),
  ].join(' · ');
}

/** The times, and the options that change how the night goes. */
export function settingsText(view: Timed, words: Wording): string {
  const { options } = view;
  const { noLoneWolf, shortCalls } = words.say.lobby;
  const settings = [
    timesText(view, words),
    !options.loneWolf && noLoneWolf,
    options.shortCalls && !paceOf(options) && shortCalls,
  ];
  return settings.filter(Boolean).join(' · ');
}

export function paceMenu({ id, options, realCards }: Configured, page: string, { say }: Wording): Menu {
  const { paces, pace: named, atOnce, seconds } = say.evening.options;
  const offered = PACE_IDS.filter((pace) => !realCards || !PACES[pace].atOnce).map((pace) => ({
    value: pace,
    label: named(paces[pace]),
    description: PACES[pace].atOnce ? atOnce : seconds(PACES[pace].roleSeconds),
    emoji: PACE_EMOJI[pace],
    picked: pace === paceOf(options),
  }));
  return menu(controlId(id, 'set-options', page, 'pace'), seconds(options.roleSeconds), offered);
}

/** Those that have a use at this table. A night at once is among the paces. */
function switchesOf({ deck, options, players }: Configured): Exclude<Switch, 'atOnce'>[] {
  const hasUse = {
    loneWolf: deck.some((card) => ROLES[card].wakesWith === 'werewolf'),
    shortCalls: !options.atOnce,
    ambience: true,
    sayClaims: players.some(({ computer }) => computer),
  };
  return SWITCHES.filter((key) => key !== 'atOnce').filter((key) => hasUse[key]);
}

/** Every game option. A button names the value that it sets, so a double tap sets it once. */
export function optionRows(
  table: Configured,
  page: string,
  packs: readonly string[],
  back: Button,
  words: Wording,
): Maybe<Row>[] {
  const { id, options } = table;
  const say = words.say.evening.options;
  const choice = <T extends string | number>(
    name: keyof GameOptions,
    values: T[],
    label: (value: T) => string,
  ): Menu => {
    const current = options[name] ?? BUILT_IN_VOICE;
    const offered = values.map((value) => ({ value: String(value), label: label(value), picked: value === current }));
    return menu(controlId(id, 'set-options', page, name), say.title, offered);
  };
  const seconds = [...new Set([...SECONDS_ON_OFFER, options.roleSeconds])].sort((a, b) => a - b);
  const minutes = Array.from({ length: DAY_MINUTES.max }, (_, index) => index + 1);
  const voices = [BUILT_IN_VOICE, ...packs.filter((name) => name.length <= LIMITS.optionText)];
  const offersVoices = voices.length > 1 || options.voicePack !== null;
  const voiceName = (pack: string): string => (pack === BUILT_IN_VOICE ? say.builtInVoice : say.voice(pack));
  const switches = switchesOf(table).map((key) =>
    button(controlId(id, 'set-options', page, key, options[key] ? 'off' : 'on'), say.switches[key], {
      emoji: options[key] ? '✅' : '⬜',
    }),
  );
  return [
    choice('roleSeconds', seconds, say.seconds),
    choice('dayMinutes', minutes, say.minutes),
    choice('language', [...LANGUAGES], (language) => LANGUAGE_NAMES[language]),
    offersVoices && choice('voicePack', voices, voiceName),
    ...spread([...switches, back], 2),
  ];
}
