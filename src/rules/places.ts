/** A player's position at the table, from 0. It stays a bare number because it indexes every list of players. */
export type Seat = number;
/** A position in the center, tagged as records and buttons write it: `c0`. */
export type CenterPlace = `c${number}`;
/** Where a card can lie. */
export type Place = Seat | CenterPlace;
/** The mark in front of a seat, as opposed to its card: `m2`. */
export type MarkPlace = `m${number}`;

/** `up` moves cards to the next higher seat, wrapping round. */
export const DIRECTIONS = ['up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The seats in the order in which cards go round them: each to the next, and the last to the first. */
export const ringOf = (seats: readonly Seat[], direction: Direction): readonly Seat[] =>
  direction === 'up' ? seats : seats.toReversed();

/** A number from 1 to 10 that the Oracle may guess: `n7`. */
export type Guess = `n${number}`;
export const guessOf = (number: number): Guess => `n${number}`;
export const guessedNumber = (guess: Guess): number => Number(guess.slice(1));
export const GUESSES: readonly Guess[] = Array.from({ length: 10 }, (_, index) => guessOf(index + 1));
export const WORD_REPLIES = ['yes', 'no', 'even', 'odd'] as const;
/** An answer that is no place. */
export type Reply = (typeof WORD_REPLIES)[number] | Guess;
const REPLIES: readonly Reply[] = [...WORD_REPLIES, ...GUESSES];

/** What a player can point at. No target is an object, so `===` and `includes` compare them. */
export type Target = Place | MarkPlace | Direction | Reply;

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 10;
export const HEAD_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);
export const CENTER_CARDS = 3;

export const isSeat = (target: Target): target is Seat => typeof target === 'number';
export const isCenter = (target: Target): target is CenterPlace => !isSeat(target) && target[0] === 'c';
export const isMark = (target: Target): target is MarkPlace => !isSeat(target) && target[0] === 'm';
export const isDirection = (target: Target): target is Direction => target === 'up' || target === 'down';
export const isReply = (target: Target): target is Reply => REPLIES.some((reply) => reply === target);
export const isGuess = (target: Target): target is Guess => GUESSES.some((guess) => guess === target);

export const centerPlace = (index: number): CenterPlace => `c${index}`;
export const centerIndex = (place: CenterPlace): number => Number(place[1]);
export const markPlace = (seat: Seat): MarkPlace => `m${seat}`;
export const markSeat = (place: MarkPlace): Seat => Number(place.slice(1));
/** Whose card or mark it is. */
export const seatOf = (place: Seat | MarkPlace): Seat => (isSeat(place) ? place : markSeat(place));

/** In seat order. */
export const neighboursOf = (seat: Seat, players: number): Seat[] =>
  [(seat + players - 1) % players, (seat + 1) % players].sort((a, b) => a - b);

/** Where the card lies that some roles bring along, outside the shuffle. */
export const EXTRA_CENTER: CenterPlace = centerPlace(CENTER_CARDS);

/** A target as records and buttons write it: `s0`, `c2`, `m1`, `up`. */
export const targetCode = (target: Target): string => (isSeat(target) ? `s${target}` : target);

/** The reverse of `targetCode`. Whether the game has such a target is for the caller to check. */
export function parseTarget(code: string = ''): Target | null {
  const [, tag, digit] = /^([scm])(\d)$/.exec(code) ?? [];
  if (tag === undefined) return [...DIRECTIONS, ...REPLIES].find((word) => word === code) ?? null;
  const index = Number(digit);
  if (tag === 's') return index;
  return tag === 'c' ? centerPlace(index) : markPlace(index);
}

/** The item at an index that the caller knows to exist. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at ${index} of ${items.length}`);
  return item;
}

/** Every way to take `count` of the items, keeping their order. */
export function combinations<T>(items: readonly T[], count: number): T[][] {
  if (count === 1) return items.map((item) => [item]);
  return items.flatMap((item, index) => combinations(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}
