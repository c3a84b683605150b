import { createHash } from 'node:crypto';
import type { CallId } from '../rules/night/calls.js';
import type { Verdict } from '../rules/vote/outcome.js';
import { ROLE_IDS, ROLES, type RoleId, type WakingRoleId } from '../rules/roles/registry.js';
import type { RolelessCallId } from '../rules/night/roleless-calls.js';
import {
  FATAL_VOTES,
  type CallLines,
  type FatalVotes,
  type RealCardsLines,
  type RoleLines,
  type SpokenCatalogue,
  type UsualLines,
  type Variants,
  type Wordings,
} from './catalogue/spoken.js';
import { NUMBERS, type DrawLines, type NumberName } from './catalogue/spoken-draws.js';
import { at } from '../rules/places.js';
import { COMPUTER_NAMES, type ComputerName } from './computer-names.js';
import type { Catalogue } from './en/index.js';
import { byLanguage, type Language } from './language.js';

export { FATAL_VOTES, TAUGHT_ROLES, type FatalVotes, type TaughtRole } from './catalogue/spoken.js';

export type Line =
  | 'dusk'
  | 'opening'
  | `${'call' | 'sleep' | 'short' | 'real.wake'}.${CallId}`
  | 'call.werewolf-no-look'
  | `at-once.${keyof SpokenCatalogue['atOnce']}`
  | 'dawn'
  | 'warning.minute'
  | 'warning.half-minute'
  | 'vote'
  | `real.do.${WakingRoleId | RolelessCallId}`
  | `real.${'also' | 'sleeper' | 'sleeper-too' | 'audience' | 'copied'}.${RoleId}`
  | `real.signal.${keyof RealCardsLines['signal']}`
  | `real.night.${keyof RealCardsLines['night']}`
  | `real.day.${keyof RealCardsLines['day']}`
  | `draw.${keyof DrawLines['draws'] | `among-${keyof DrawLines['among']}` | `ask-${keyof DrawLines['questions']}`}`
  | `lead.${keyof DrawLines['leads']}`
  | `number.${NumberName | `${NumberName}-then` | `and-${NumberName}`}`
  | `oracle.${keyof DrawLines['oracle']}`
  | `prophecy.${keyof DrawLines['prophecies']}`
  | `says.${Lowercase<ComputerName>}`
  | `claim.${RoleId}`
  | `ending.${'no-deaths' | `votes-${FatalVotes}` | 'several'}`
  | `dead.${RoleId}`
  | `outcome.${Verdict}`
  | `teach.${keyof SpokenCatalogue['teach']}`;

const saysLine = (name: ComputerName): `says.${Lowercase<ComputerName>}` =>
  `says.${name.toLowerCase() as Lowercase<ComputerName>}`;

/** With no words where a role has no such line. */
type Row = readonly [Line, Wordings | undefined];

function rowsOf({ spoken, game: { roles } }: Catalogue): Row[] {
  return [
    ['dusk', spoken.dusk],
    ['opening', spoken.opening],
    ['call.werewolf-no-look', roles.werewolf.spoken.noLook],
    ...ROLE_IDS.flatMap((role) => roleRows(role, spoken.usual(role), roles[role].spoken)),
    ...Object.entries(spoken.rolelessCalls).flatMap(([call, lines]) => callRows(call, lines)),
    ['dawn', spoken.dawn],
    ['warning.minute', spoken.minuteLeft],
    ['warning.half-minute', spoken.halfMinuteLeft],
    ['vote', spoken.vote],
    ...rowsUnder('outcome', spoken.outcomes),
    ...rowsUnder('real.signal', spoken.realCards.signal),
    ...rowsUnder('real.night', spoken.realCards.night),
    ...rowsUnder('real.day', spoken.realCards.day),
    ...COMPUTER_NAMES.map((name): Row => [saysLine(name), spoken.says(name)]),
    ...rowsUnder('at-once', spoken.atOnce),
    ['ending.no-deaths', spoken.ending.noDeaths],
    ...FATAL_VOTES.map((count): Row => [`ending.votes-${count}`, spoken.ending.votes(at(NUMBERS, count - 1))]),
    ['ending.several', spoken.ending.several],
    ...ROLE_IDS.map((role): Row => [`dead.${role}`, spoken.usual(role).dead]),
    ...rowsUnder('teach', spoken.teach),
    ...drawRows(spoken.drawn),
  ];
}

function drawRows({ draws, among, questions, leads, number, and, oracle, prophecies }: DrawLines): Row[] {
  return [
    ...rowsUnder('draw', draws),
    ...rowsUnder('draw', among, 'among-'),
    ...rowsUnder('draw', questions, 'ask-'),
    ...rowsUnder('lead', leads),
    ...NUMBERS.map((name): Row => [`number.${name}`, `${number(name)}.`]),
    // A list ascends.
    ...NUMBERS.slice(0, -1).map((name): Row => [`number.${name}-then`, `${number(name)},`]),
    ...NUMBERS.slice(1).map((name): Row => [`number.and-${name}`, `${and} ${number(name)}.`]),
    ...rowsUnder('oracle', oracle),
    ...rowsUnder('prophecy', prophecies),
  ];
}

function roleRows(role: RoleId, usual: UsualLines, own: Partial<RoleLines> = {}): Row[] {
  const { wakesWith = role } = ROLES[role];
  return [
    ...(own.call ? callRows(role, { ...usual, ...own }) : []),
    ...(own.echo ? callRows(`doppelganger-${role}`, { ...usual.echo, ...own.echo }) : []),
    [`claim.${role}`, usual.claim],
    [`real.also.${role}`, wakesWith === role ? undefined : usual.also],
    [`real.sleeper.${role}`, own.sleeper],
    [`real.sleeper-too.${role}`, own.sleeperToo],
    [`real.audience.${role}`, own.audience],
    [`real.copied.${role}`, own.copied],
  ];
}

function callRows(call: string, lines: Partial<CallLines>): Row[] {
  const byKind = {
    call: lines.call,
    sleep: lines.sleep,
    short: lines.short,
    'real.wake': lines.wake,
    'real.do': lines.do,
  };
  return Object.entries(byKind).map(([kind, words]) => [`${kind}.${call}` as Line, words]);
}

function rowsUnder(prefix: string, lines: Readonly<Record<string, Wordings>>, stem = ''): Row[] {
  return Object.entries(lines).map(([key, words]) => [`${prefix}.${stem}${key}` as Line, words]);
}

const LINES = byLanguage((catalogue) => {
  const lines: Partial<Record<Line, Variants>> = {};
  for (const [line, words] of rowsOf(catalogue)) if (words) lines[line] = typeof words === 'string' ? [words] : words;
  return lines as Readonly<Record<Line, Variants>>;
});

export const ALL_LINES: readonly Line[] = Object.keys(LINES.en) as Line[];

/** A computer player's name, and the role that it claims. Nothing for a name that the Locutor cannot say. */
export function claimLines(playerName: string, role: RoleId): Line[] {
  const name = COMPUTER_NAMES.find((each) => playerName.endsWith(each));
  return name ? [saysLine(name), `claim.${role}`] : [];
}

export function spokenVariants(language: Language, line: Line): readonly string[] {
  return LINES[language][line];
}

/** An index from 0. It comes from the game's id, so that the wording can tell nothing of the deal. */
export function variantFor(gameId: string, language: Language, line: Line): number {
  return createHash('sha256').update(`${gameId}/${line}`).digest().readUInt32BE() % LINES[language][line].length;
}

export function spokenText(language: Language, line: Line, gameId: string): string {
  const variants = LINES[language][line];
  return variants[variantFor(gameId, language, line)] ?? variants[0];
}
