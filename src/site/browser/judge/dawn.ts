// From what lies on a real table at dawn to a game that the bot's judge can read.
import type { Deck } from '../../../rules/deck/deck.js';
import { callsWith } from '../../../rules/draws/drawn-calls.js';
import { sideJoined } from '../../../rules/draws/oracle-questions.js';
import { facesGiven } from '../../../rules/night/calls.js';
import { Night } from '../../../rules/night/night.js';
import { setUp } from '../../../rules/night/setup.js';
import type { Seat } from '../../../rules/places.js';
import type { PlayedGame } from '../../../rules/record/record.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../../rules/roles/registry.js';
import { traitsOf } from '../../../rules/roles/traits.js';
import { breedsIn } from '../../../rules/teams/registry.js';
import { artifactsFor, type Artifact } from '../../../rules/tokens/artifact.js';
import { MARKS, type Mark } from '../../../rules/tokens/mark.js';
import { endGame } from '../../../rules/vote/judge.js';
import { asDeck, copiesOf, distinct, isOwn, roleOf, type Card } from '../deck/cards.js';
import type { Told } from '../game/told.js';

/** What is entered for one player. */
export interface SeatAtDawn {
  readonly card?: Card;
  /** What a card that can copy or change has become. */
  readonly countsAs?: RoleId;
  /** The Body Snatcher took this card at night. */
  readonly snatched?: boolean;
  readonly mark?: Mark;
  readonly artifact?: Artifact;
  /** Null for an abstention. */
  readonly vote?: Seat | null;
}

/** What a card that the Body Snatcher took counts as. */
const SNATCHED: RoleId = 'alien';

/** A player can also end with the card that a role adds to the center. */
export function cardsOnTable(cards: readonly Card[]): Card[] {
  return [...cards, ...distinct(setUp(asDeck(cards)).extraCards)];
}

/** What this card can count as at dawn. Empty where it is simply itself. */
export function rolesOnOffer({ card, snatched }: SeatAtDawn, cards: readonly Card[]): RoleId[] {
  if (card === undefined) return [];
  if (isOwn(card)) return snatched ? [] : ROLE_IDS.filter((role) => !ROLES[role].copiesRoles);
  const deck = asDeck(cardsOnTable(cards));
  const threats = [...breedsIn(deck), ...deck.filter((role) => ROLES[role].isThreat)];
  const turns = (role: RoleId): boolean => role === 'paranormal-investigator';
  const { copiesRoles } = ROLES[card];
  // Only the Investigator's call comes after the snatch, and so can stamp the card again.
  if (snatched)
    return turns(card) || (copiesRoles === 'as-if-dealt' && deck.some(turns)) ? distinct([SNATCHED, ...threats]) : [];
  if (turns(card)) return distinct([card, ...threats]);
  if (!copiesRoles) return [];
  // The Oracle can take a Copycat's card from the center, where it copied nothing.
  const canCopy = (role: RoleId): boolean =>
    !ROLES[role].copiesRoles || (role === 'copycat' && deck.includes('oracle'));
  return distinct([
    ...deck.filter((role) => role !== card && canCopy(role)),
    ...(deck.some(turns) ? threats : []),
    card,
  ]);
}

export function marksOnOffer(deck: Deck): Mark[] {
  const given = facesGiven(deck);
  const marks = MARKS.filter((mark) => mark === 'clarity' || given.includes(mark));
  return marks.length > 1 ? marks : [];
}

export const artifactsOnOffer = (deck: Deck): readonly Artifact[] =>
  deck.some((card) => traitsOf(card).places === 'artifact') ? artifactsFor(deck) : [];

export const maySnatch = (deck: Deck): boolean => deck.includes('body-snatcher');

/** Nothing is assumed of a card that may have changed, since that can decide the game. */
export function isComplete(entered: SeatAtDawn, cards: readonly Card[]): boolean {
  const { card, countsAs, vote } = entered;
  return (
    card !== undefined && vote !== undefined && (countsAs !== undefined || rolesOnOffer(entered, cards).length === 0)
  );
}

/** A card that more players hold than there are. */
export function surplusCard(seats: readonly SeatAtDawn[], cards: readonly Card[]): Card | undefined {
  const held = seats.flatMap(({ card }) => card ?? []);
  return held.find((card) => copiesOf(held, card) > copiesOf(cardsOnTable(cards), card));
}

export function settle(seats: readonly SeatAtDawn[], cards: readonly Card[], { draws, announced }: Told): PlayedGame {
  const held = seats.map(({ card = 'villager' }) => roleOf(card));
  // An own card can count as a monster that the deck lacks, and the headline names the deck's monsters.
  const ownRoles = seats.flatMap(({ card, countsAs }) => (card && isOwn(card) ? (countsAs ?? []) : []));
  const deck = asDeck(cards);
  const setup = { ...setUp(deck, true, callsWith(deck, draws)), deck: [...deck, ...ownRoles] };
  const night = new Night(setup, { seats: held, center: [] });
  night.announced = announced;
  const joined = sideJoined(draws.oracle, announced);
  seats.forEach(({ countsAs, snatched, mark, artifact }, seat) => {
    const stamp = countsAs ?? (snatched ? SNATCHED : undefined);
    // A copy of the Oracle is on the side that she joined, too.
    night.stamps[seat] = (stamp ?? held[seat]) === 'oracle' ? (joined ?? stamp) : stamp;
    // In the night's order, since the later token has the last word.
    if (mark) night.place({ token: 'mark', seat, face: mark });
    if (artifact) night.place({ token: 'artifact', seat, face: artifact });
  });
  return endGame(
    night,
    seats.map(({ vote }) => vote ?? null),
  );
}
