import { faceWords, gameWords } from '../i18n/game-words.js';
import type { Language } from '../i18n/language.js';
import { pictureWords, type PictureWords } from '../i18n/picture.js';
import type { Night } from '../rules/night.js';
import type { Outcome } from '../rules/outcome.js';
import { at, type CenterPlace, type Place, type Seat } from '../rules/places.js';
import type { PlayedGame } from '../rules/record.js';
import type { RoleId } from '../rules/registry.js';
import type { PlacedToken } from '../rules/token.js';
import type { FaceId } from '../rules/tokens/registry.js';
import type { Death } from '../rules/trial.js';
import { plainName } from './names.js';

/** What lay at a place at nightfall and at dawn. */
export interface Spot<P extends Place = Place> {
  readonly place: P;
  readonly dealt: RoleId;
  readonly card: RoleId;
  readonly stamp: RoleId | undefined;
}

export interface SeatSpot extends Spot<Seat> {
  /** Tidy, and '' if nothing of it is visible. */
  readonly name: string;
  readonly role: RoleId;
  readonly tokens: readonly PlacedToken[];
  readonly vote: Seat | null;
  readonly tally: number;
  readonly guarded: boolean;
  readonly death: Death['cause'] | null;
  readonly won: boolean;
}

/** Each card goes to the next place in `ring`, and the last to the first. A swap is a ring of two. */
export interface CardMove {
  readonly by: Seat;
  readonly as: RoleId;
  readonly ring: readonly Place[];
}

/** All that a reveal shows, with nothing of how it looks. It is plain data, so it can go to the drawing thread. */
export interface RevealData {
  readonly players: readonly SeatSpot[];
  readonly center: readonly Spot<CenterPlace>[];
  readonly moves: readonly CardMove[];
  readonly outcome: Outcome;
}

export interface Reveal extends RevealData {
  readonly words: PictureWords;
  readonly headline: string;
  readonly roleName: (role: RoleId) => string;
  readonly faceName: (face: FaceId) => string;
}

export function revealDataOf({ night, votes, outcome }: PlayedGame, names: readonly string[]): RevealData {
  const spotAt = <P extends Place>(place: P, dealt: RoleId): Spot<P> => ({
    place,
    dealt,
    card: night.cardAt(place),
    stamp: night.stampAt(place),
  });
  const players = night.deal.seats.map((dealt, seat): SeatSpot => ({
    ...spotAt(seat, dealt),
    name: plainName(names[seat] ?? ''),
    role: night.roleAt(seat),
    tokens: night.tokens.filter((token) => token.seat === seat),
    vote: votes[seat] ?? null,
    tally: at(outcome.tally, seat),
    guarded: outcome.guarded.includes(seat),
    death: outcome.deaths.find((death) => death.seat === seat)?.cause ?? null,
    won: outcome.winners.includes(seat),
  }));
  return {
    players,
    center: night.setup.center.map((place, index) => spotAt(place, at(night.deal.center, index))),
    moves: movesOf(night),
    outcome,
  };
}

export function withWords(data: RevealData, language: Language): Reveal {
  const { roles } = gameWords(language);
  const words = pictureWords(language);
  return {
    ...data,
    words,
    headline: data.outcome.verdicts.map((verdict) => words.headlines[verdict]).join('. '),
    roleName: (role) => roles[role].name,
    faceName: (face) => faceWords(language, face).name,
  };
}

function movesOf(night: Night): CardMove[] {
  return night.facts.flatMap(({ seat: by, as, deed }): CardMove[] => {
    if (as === null) return [];
    if (deed.kind === 'swapped') return [{ by, as, ring: deed.places }];
    if (deed.kind !== 'shifted' || deed.seats.length < 2) return [];
    return [{ by, as, ring: deed.direction === 'up' ? deed.seats : deed.seats.toReversed() }];
  });
}
