import { createHash } from 'node:crypto';
import { ALL_CALLS, type CallId } from '../rules/calls.js';
import { VERDICTS, type Verdict } from '../rules/outcome.js';
import { ROLE_IDS, type RoleId } from '../rules/registry.js';
import type { RealCardsCatalogue, RealCardsLine } from './catalogue/real-cards.js';
import type { CallLines, SpokenCatalogue, Variants, Wordings } from './catalogue/spoken.js';
import { COMPUTER_NAMES, type ComputerName } from './computer-names.js';
import { byLanguage, type Language } from './language.js';

export type Line =
  | 'dusk'
  | 'opening'
  | `${keyof CallLines}.${CallId}`
  | 'call.werewolf-no-look'
  | 'dawn'
  | 'warning.minute'
  | 'warning.half-minute'
  | 'vote'
  | RealCardsLine
  | `says.${Lowercase<ComputerName>}`
  | `claim.${RoleId}`
  | `outcome.${Verdict}`;

const saysLine = (name: ComputerName): `says.${Lowercase<ComputerName>}` =>
  `says.${name.toLowerCase() as Lowercase<ComputerName>}`;

const variantsOf = (words: Wordings): Variants => (typeof words === 'string' ? [words] : words);

function linesOf(catalogue: SpokenCatalogue): Readonly<Record<Line, Variants>> {
  const { calls, outcomes } = catalogue;
  const perCall = <Part extends keyof CallLines>(part: Part): Record<`${Part}.${CallId}`, Variants> =>
    recordOf(ALL_CALLS.map(({ id }) => [`${part}.${id}`, variantsOf(calls[id][part])]));
  return {
    dusk: catalogue.dusk,
    opening: catalogue.opening,
    ...perCall('call'),
    'call.werewolf-no-look': catalogue.werewolfNoLook,
    ...perCall('sleep'),
    ...perCall('short'),
    dawn: catalogue.dawn,
    'warning.minute': [catalogue.minuteLeft],
    'warning.half-minute': [catalogue.halfMinuteLeft],
    vote: [catalogue.vote],
    ...recordOf(VERDICTS.map((verdict) => [`outcome.${verdict}`, outcomes[verdict]])),
    ...realCardsLines(catalogue.realCards),
    ...recordOf(COMPUTER_NAMES.map((name) => [saysLine(name), [catalogue.says(name)]])),
    ...recordOf(ROLE_IDS.map((role) => [`claim.${role}`, [catalogue.claims[role]]])),
  };
}

function realCardsLines(catalogue: RealCardsCatalogue): Record<RealCardsLine, Variants> {
  const groups = Object.keys(catalogue) as (keyof RealCardsCatalogue)[];
  return recordOf(
    groups.flatMap((group) =>
      Object.entries(catalogue[group]).map(
        ([key, words]) => [`real.${group}.${key}` as RealCardsLine, variantsOf(words)] as const,
      ),
    ),
  );
}

function recordOf<Key extends string>(entries: readonly (readonly [Key, Variants])[]): Record<Key, Variants> {
  return Object.fromEntries(entries) as Record<Key, Variants>;
}

const LINES = byLanguage(({ spoken }) => linesOf(spoken));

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
