import { faceWords, gameWords } from '../../i18n/game-words.js';
import { catalogueOf, type Language } from '../../i18n/language.js';
import { pictureWords, type PictureWords } from '../../i18n/picture.js';
import type { Deck } from '../../rules/deck/deck.js';
import { movesOf, type NightMove } from '../../rules/night/moves.js';
import type { Night } from '../../rules/night/night.js';
import type { Outcome } from '../../rules/vote/outcome.js';
import { at, type CenterPlace, type Place, type Seat } from '../../rules/places.js';
import type { PlayedGame } from '../../rules/record/record.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { PlacedToken } from '../../rules/tokens/token.js';
import { faceOf, type FaceId } from '../../rules/tokens/registry.js';
import { dawnOf } from '../../rules/vote/judge.js';
import { choiceOf, weightOf, type Death } from '../../rules/vote/trial.js';
import { tellBriefly } from '../../telling/headline.js';
import { poweredAs } from '../../telling/players.js';
import { drawableName, plainName } from '../names.js';

/** What lay at a place at nightfall and at dawn. */
export interface Spot<P extends Place = Place> {
  readonly place: P;
  readonly dealt: RoleId;
  readonly card: RoleId;
  readonly stamp: RoleId | undefined;
}

export interface CenterSpot extends Spot<CenterPlace> {
  readonly faceUp: boolean;
}

export interface SeatSpot extends Spot<Seat> {
  /** Tidy, and '' if nothing of it is visible. */
  readonly name: string;
  /** What it counted as in the end. */
  readonly role: RoleId;
  /** Whose power it had at the vote. */
  readonly poweredAs: RoleId;
  /** The votes gave it that role. */
  readonly turned: boolean;
  readonly firstMark: PlacedToken | undefined;
  /** At dawn. */
  readonly tokens: readonly PlacedToken[];
  readonly vote: Seat | null;
  readonly doubleVote: boolean;
  readonly tally: number;
  readonly guarded: boolean;
  /** Its vote cost it any win. */
  readonly barred: boolean;
  readonly death: Death['cause'] | null;
  readonly won: boolean;
}

export interface DrawnMove extends Omit<NightMove, 'fact'> {
  readonly by: Seat;
  /** Null for a ripple. */
  readonly as: RoleId | null;
  /** All of that role's team made it together. */
  readonly joint: boolean;
}

/** All that a reveal shows, with nothing of how it looks. It is plain data, so it can go to the drawing thread. */
export interface RevealData {
  readonly deck: Deck;
  readonly players: readonly SeatSpot[];
  readonly center: readonly CenterSpot[];
  readonly moves: readonly DrawnMove[];
  readonly outcome: Outcome;
}

export interface Reveal extends RevealData {
  readonly words: PictureWords;
  readonly headline: string;
  readonly roleName: (role: RoleId) => string;
  readonly teamName: (role: RoleId) => string;
  readonly rippleName: string;
  readonly faceName: (face: FaceId) => string;
}

export function revealDataOf({ night, votes, outcome }: PlayedGame, names: readonly string[]): RevealData {
  const spotAt = <P extends Place>(place: P, dealt: RoleId): Spot<P> => ({
    place,
    dealt,
    card: night.cardAt(place),
    stamp: night.stampAt(place) === night.cardAt(place) ? undefined : night.stampAt(place),
  });
  const dawn = dawnOf(night);
  const players = night.deal.seats.map((dealt, seat): SeatSpot => ({
    ...spotAt(seat, dealt),
    name: plainName(names[seat] ?? ''),
    role: at(outcome.roles, seat),
    poweredAs: poweredAs(night, seat),
    turned: outcome.roles[seat] !== night.roleAt(seat),
    firstMark: markAtNightfall(night, seat),
    tokens: night.tokens.filter((token) => token.seat === seat),
    vote: votes[seat] ?? null,
    doubleVote: weightOf(dawn, seat) > 1 && votes[seat] !== null && choiceOf(dawn, seat) !== 'protects',
    tally: at(outcome.tally, seat),
    guarded: outcome.guarded.includes(seat),
    barred: outcome.bars.some((bar) => bar.seat === seat),
    death: outcome.deaths.find((death) => death.seat === seat)?.cause ?? null,
    won: outcome.winners.includes(seat),
  }));
  return {
    deck: night.setup.deck,
    players,
    center: night.setup.center.map((place, index) => ({
      ...spotAt(place, at(night.deal.center, index)),
      faceUp: night.exposed.includes(place),
    })),
    moves: movesOf(night).map(({ fact: { seat: by, as, deed }, ...moved }) => ({
      ...moved,
      by,
      as,
      joint: deed.kind === 'passed',
    })),
    outcome,
  };
}

export function withWords(data: RevealData, language: Language): Reveal {
  const { roles, teams } = gameWords(language);
  const words = pictureWords(language);
  return {
    ...data,
    words,
    headline: tellBriefly(data.outcome, data.deck, language),
    roleName: (role) => roles[role].name,
    teamName: (role) => teams[ROLES[role].team].name,
    rippleName: catalogueOf(language).writtenDraws.ripple,
    faceName: (face) => faceWords(language, face).name,
  };
}

/** A player of whose name too little can be drawn is called by their seat. */
export function withDrawableNames(reveal: Reveal, canDraw: (character: string) => boolean): Reveal {
  const players = reveal.players.map((player) => ({
    ...player,
    name: drawableName(player.name, canDraw) || reveal.words.player(player.place + 1),
  }));
  return { ...reveal, players };
}

/** The token that gave a player a role other than their card's. */
export function decidingToken({ card, role, tokens }: SeatSpot): PlacedToken | undefined {
  return card === role ? undefined : tokens.findLast((token) => faceOf(token)?.makes);
}

export const diedByVotes = ({ death }: SeatSpot): boolean => death === 'vote' || death === 'second-place';

/** Every mark is given at dusk, and none moves before the night. */
function markAtNightfall(night: Night, seat: Seat): PlacedToken | undefined {
  return night.facts
    .flatMap(({ deed }) => (deed.kind === 'placed' && deed.token === 'mark' && deed.target === seat ? [deed.face] : []))
    .map((face): PlacedToken => ({ token: 'mark', seat, face }))
    .at(-1);
}
