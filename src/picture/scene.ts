import { gameWords } from '../i18n/game-words.js';
import type { Language } from '../i18n/language.js';
import { pictureWords, type PictureWords } from '../i18n/picture.js';
import type { Artifact } from '../rules/artifacts.js';
import type { Night } from '../rules/night.js';
import type { Outcome } from '../rules/outcome.js';
import { at, type CenterPlace, type Place, type Seat } from '../rules/places.js';
import type { PlayedGame } from '../rules/record.js';
import type { RoleId } from '../rules/registry.js';
import { plainName } from './names.js';

/** What lay at a place at nightfall and at dawn. */
export interface Spot<P extends Place = Place> {
  readonly place: P;
  readonly dealt: RoleId;
  readonly card: RoleId;
  readonly stamp: RoleId | undefined;
}

export interface Player extends Spot<Seat> {
  /** Tidy, and '' if nothing of it is visible. */
  readonly name: string;
  readonly role: RoleId;
  readonly artifact: Artifact | undefined;
  readonly shielded: boolean;
  readonly faceUp: boolean;
  readonly vote: Seat | null;
  readonly tally: number;
  readonly guarded: boolean;
  readonly death: 'vote' | 'shot' | null;
  readonly won: boolean;
}

/** Each card goes to the next place in `ring`, and the last to the first. A swap is a ring of two. */
export interface Move {
  readonly by: Seat;
  readonly as: RoleId;
  readonly ring: readonly Place[];
}

/** All that a reveal shows, with nothing of how it looks. */
export interface Scene {
  readonly players: readonly Player[];
  readonly center: readonly Spot<CenterPlace>[];
  readonly moves: readonly Move[];
  readonly outcome: Outcome;
  readonly words: PictureWords;
  readonly roleName: (role: RoleId) => string;
  readonly artifactName: (artifact: Artifact) => string;
}

export function sceneOf({ night, votes, outcome }: PlayedGame, names: readonly string[], language: Language): Scene {
  const { roles, artifacts } = gameWords(language);
  const spotAt = <P extends Place>(place: P, dealt: RoleId): Spot<P> => ({
    place,
    dealt,
    card: night.cardAt(place),
    stamp: night.stampAt(place),
  });
  const players = night.deal.seats.map((dealt, seat): Player => ({
    ...spotAt(seat, dealt),
    name: plainName(names[seat] ?? ''),
    role: night.roleAt(seat),
    artifact: night.artifacts[seat],
    shielded: night.shields.includes(seat),
    faceUp: night.faceUp.includes(seat),
    vote: votes[seat] ?? null,
    tally: at(outcome.tally, seat),
    guarded: outcome.guarded.includes(seat),
    death: deathOf(seat, outcome),
    won: outcome.winners.includes(seat),
  }));
  return {
    players,
    center: night.setup.center.map((place, index) => spotAt(place, at(night.deal.center, index))),
    moves: movesOf(night),
    outcome,
    words: pictureWords(language),
    roleName: (role) => roles[role].name,
    artifactName: (artifact) => artifacts[artifact].name,
  };
}

function deathOf(seat: Seat, { dead, shots }: Outcome): Player['death'] {
  if (shots.some(({ target }) => target === seat)) return 'shot';
  return dead.includes(seat) ? 'vote' : null;
}

function movesOf(night: Night): Move[] {
  return night.facts.flatMap(({ seat: by, as, deed }): Move[] => {
    if (deed.kind === 'swapped') return [{ by, as, ring: deed.places }];
    if (deed.kind !== 'shifted' || deed.seats.length < 2) return [];
    return [{ by, as, ring: deed.direction === 'up' ? deed.seats : deed.seats.toReversed() }];
  });
}
