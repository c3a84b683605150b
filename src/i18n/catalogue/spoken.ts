import type { Verdict } from '../../rules/vote/outcome.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { ShownCircle } from '../../rules/roles/role.js';
import type { RolelessCallId } from '../../rules/night/roleless-calls.js';
import type { ComputerName } from '../computer-names.js';
import type { DrawLines, NumberName } from './spoken-draws.js';

/** The roles that the lesson for a first game explains. */
export const TAUGHT_ROLES = [
  'werewolf',
  'minion',
  'mason',
  'seer',
  'robber',
  'troublemaker',
  'insomniac',
  'hunter',
  'villager',
] as const satisfies readonly RoleId[];
export type TaughtRole = (typeof TAUGHT_ROLES)[number];

/** One vote kills nobody, and a table of ten can give a player nine, of which three may count twice. */
export const FATAL_VOTES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export type FatalVotes = (typeof FATAL_VOTES)[number];

export type Variants = readonly [string, ...string[]];

/** One wording, or several. A new one goes last: recordings are named by their place. */
export type Wordings = string | Variants;

export interface CallLines {
  readonly call: Wordings;
  readonly sleep: Wordings;
  /** In place of both, with short calls. */
  readonly short: string;
  /** With real cards: who opens their eyes. */
  readonly wake: string;
  /** With real cards: what they do. */
  readonly do: string;
}

/** The call for a Doppelgänger who copied a role. With real cards she then hears that role's `do`. */
export type EchoLines = Omit<CallLines, 'do'>;

/** The lines that a language makes from a role's name. A role's entry can replace any but `also`, `claim` and `dead`. */
export interface UsualLines extends Pick<CallLines, 'short' | 'wake'> {
  /** With real cards, after a line for its group, to a role that the group's name does not name: the Master. */
  readonly also: string;
  /** Said for a computer player. */
  readonly claim: string;
  /** What one of the dead turned out to be. Several may come in a row. */
  readonly dead: string;
  readonly echo: Omit<EchoLines, 'call'>;
}

/** With real cards, what other calls say to a role. */
export interface Asides {
  /** To a role that sleeps through its circle's call, before that call. */
  readonly sleeper?: string;
  /** To the same role, after its circle is asked for a signal. */
  readonly sleeperToo?: string;
  /** Wakes it again, to look on at a later call. */
  readonly audience?: string;
  /** To whoever may have copied it, where the usual rules for a copy do not say what to do. */
  readonly copied?: string;
}

export interface RoleLines extends Omit<CallLines, 'short' | 'wake'>, Asides {
  readonly short?: string;
  readonly wake?: string;
  readonly echo?: Pick<EchoLines, 'call'> & Partial<EchoLines>;
}

type Lines<Key extends string> = Readonly<Record<Key, Wordings>>;

/** A table with real cards can see no screen. Its calls are put together from these and from the roles' lines. */
export interface RealCardsLines {
  /** How a circle shows itself with its eyes closed. */
  readonly signal: Lines<ShownCircle>;
  readonly night: Lines<
    | 'close'
    | 'close-all'
    | 'thumbs-away'
    | 'hands-down'
    | 'lone-wolf'
    | 'vampires-too'
    | 'who-bites'
    | 'copy-list'
    | 'copy-acts'
    | 'copy-wakes'
    | 'fear'
    | 'unless-afraid'
    | 'nudge'
    | 'again'
    | 'new-role'
    | 'copy-only'
    | 'copy-stays'
    | 'copy-copycat'
    | 'shield'
    | 'nudge-shield'
    | 'take-turns'
    | 'old-marks'
    | 'fist'
    | 'open-hand'
    | 'tap'
    | 'fist-away'
    | 'rivals-sign'
    | 'rivals-names'
    | 'who-picks'
    | 'point'
    | 'stop-pointing'
    | 'tap-prophecy'
    | 'next-left'
    | 'that-seat'
    | 'every-seat'
    | 'stays-apart'
    | 'aliens-too'
    | 'turn-back'
    | 'face-up'
  >;
  readonly day: Lines<
    'no-looking' | 'no-marks' | 'artifacts' | 'vote' | 'mask' | 'shroud' | 'double-vote' | 'shorter' | 'hunt'
  >;
}

/** What the vote did. A protected player may have had more votes, so none of these speaks of the most votes or of a tie. */
export interface EndingLines {
  readonly noDeaths: string;
  /** One player falls to the vote. Others may then die with them. */
  readonly votes: (count: NumberName) => string;
  readonly several: string;
}

/**
 * What the Locutor says, apart from the lines in each role's entry. The table shows the same words, so they are spelled
 * for the eye, and pronunciation is the renderer's business. After a change, render the clips: see docs/narration.md.
 */
export interface SpokenCatalogue {
  readonly dusk: Variants;
  readonly opening: Variants;
  readonly usual: (role: RoleId) => UsualLines;
  readonly rolelessCalls: Readonly<Record<RolelessCallId, CallLines>>;
  readonly drawn: DrawLines;
  /** A night in which everyone chooses at the same time, with their eyes open. */
  readonly atOnce: Lines<'open' | 'more' | 'look'>;
  readonly dawn: Variants;
  readonly minuteLeft: string;
  readonly halfMinuteLeft: string;
  readonly vote: string;
  readonly ending: EndingLines;
  readonly outcomes: Readonly<Record<Verdict, Variants>>;
  /** Before a computer player's claim. */
  readonly says: (name: ComputerName) => string;
  readonly realCards: RealCardsLines;
  /** The lesson for a first game. All of it must fit in a minute. */
  readonly teach: Lines<'goal' | 'win' | 'swaps' | 'talk' | TaughtRole>;
}
