import type { EmpathQuestion } from '../../rules/draws/draw.js';

/**
 * The draws that have a sentence. A key is a draw's values in a row: its power, count, group, reach, role and direction.
 * One that starts with a call's name is for that call alone. A draw whose group has no key here is said with its power's
 * sentence, and then its group's. So a new variant needs a key only if its power is new.
 */
export const DRAW_KEYS = [
  'oracle-join-werewolf',
  'oracle-join-vampire',
  'oracle-join-alien',
  'oracle-trade',
  'oracle-center',
  'oracle-center-2',
  'oracle-center-3',
  'oracle-peek',
  'oracle-parity',
  'oracle-number',
  'alien-look',
  'alien-look-center',
  'body-snatcher-rob',
  'body-snatcher-rob-center',
  'ripple-look-self',
  'none',
  'look',
  'look-next',
  'look-previous',
  'look-neighbours',
  'look-self',
  'look-center',
  'look-2',
  'look-2-neighbours',
  'look-2-center',
  'look-3-center',
  'swap',
  'swap-neighbours',
  'swap-next-2',
  'swap-previous-2',
  'rob',
  'rob-center',
  'trade',
  'trade-center',
  'witch',
  'reveal',
  'expose',
  'expose-2',
  'expose-3',
  'share',
  'share-center',
  'show',
  'pass-up',
  'pass-down',
  'point',
  'point-even',
  'point-odd',
  'absorb-next',
  'absorb-next-2',
  'absorb-next-3',
  'absorb-next-4',
  'absorb-previous',
  'absorb-previous-2',
  'absorb-previous-3',
  'absorb-previous-4',
  'absorb-neighbours',
  'absorb-neighbours-2',
  'half-day',
  'short-day',
  'mask',
  'shroud',
  'double-vote',
] as const;
export type DrawKey = (typeof DRAW_KEYS)[number];

/** As lines are named. A digit there could be taken for a variant's, in a recording's file name. */
export const NUMBERS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
] as const;
export type NumberName = (typeof NUMBERS)[number];

export const PROPHECIES = [
  'village',
  'wolves',
  'vampires',
  'aliens',
  'tanner',
  'apprentice-tanner',
  'assassin',
  'apprentice-assassin',
  'synthetic-alien',
  'blob',
  'mortician',
] as const;
export type Prophecy = (typeof PROPHECIES)[number];

type Texts<Key extends string> = Readonly<Record<Key, string>>;

/** What is said of a game's draws, and what is announced. */
export interface DrawLines {
  readonly draws: Texts<DrawKey>;
  /** After a power's sentence. It must suit one card or two, and one listener or several. */
  readonly among: Texts<'even' | 'odd' | 'higher' | 'lower' | 'next' | 'previous' | 'neighbours'>;
  readonly questions: Texts<EmpathQuestion>;
  /** The first part of a sentence that ends in one number or in a list of them. It has no punctuation at its end. */
  readonly leads: Texts<'only' | 'both' | 'among' | 'point' | 'ripple' | 'asked' | 'shown' | 'guessed' | 'mine'>;
  /** "number two", from its name in English. */
  readonly number: (name: NumberName) => string;
  /** Before the last number of a list. */
  readonly and: string;
  readonly oracle: Texts<
    'yes' | 'no' | 'even' | 'odd' | 'granted' | 'refused' | 'werewolf' | 'vampire' | 'alien' | 'right' | 'hunt'
  >;
  readonly prophecies: Texts<Prophecy>;
}
