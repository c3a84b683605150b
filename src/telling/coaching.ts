import { gameWords } from '../i18n/game-words.js';
import { catalogueOf, type Language } from '../i18n/language.js';
import { listOf, listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import { isTrue } from '../rules/day/claims.js';
import type { Advice, Coaching, Conflict } from '../rules/day/coaching.js';
import type { Board } from '../rules/day/knowledge.js';
import { COACHED_ALIEN_PRESET } from '../rules/deck/coached-decks.js';
import type { Night } from '../rules/night/night.js';
import { at, centerIndex, isCenter, type Place, type Seat } from '../rules/places.js';
import { isMonster } from '../rules/roles/registry.js';

const CONFLICTS_TOLD = 3;

export interface Section {
  readonly heading: string;
  readonly lines: readonly string[];
}

export interface ToldCoaching {
  /** What the board made of the game, and what was true. */
  readonly lead: string;
  /** Some may have no lines. */
  readonly sections: readonly Section[];
}

/** Odds from a model of how people lie are never a certainty, so they are not shown as one. */
export const percentOf = (odds: number): number => Math.min(99, Math.max(1, Math.round(odds * 100)));

export const enemiesIn = (night: Night): Seat[] => night.setup.seats.filter((seat) => isMonster(night.roleAt(seat)));

/** Why the coach says nothing of a deck that is not coached. */
export function tellSilence(language: Language): string {
  const { coach, messages } = catalogueOf(language);
  return coach.silent(messages.lobby.decks[COACHED_ALIEN_PRESET].name);
}

export function tellCoaching(coaching: Coaching, night: Night, board: Board, naming: Naming): ToldCoaching {
  const words = catalogueOf(naming.language).coach;
  const enemies = enemiesIn(night);
  const { conflicts } = coaching;
  const told = conflicts
    .slice(0, CONFLICTS_TOLD)
    .map((each) => `${listSeats(naming, each.seats)}: ${tellConflict(each, naming)}`);
  if (conflicts.length > CONFLICTS_TOLD) told.push(words.conflicts.more(conflicts.length - CONFLICTS_TOLD));
  if (conflicts.length === 0 && board.claims.filter(Boolean).length > 1) told.push(words.conflicts.none);
  return {
    lead: `${tellOutlook(coaching, naming)} ${words.enemies(listSeats(naming, enemies), enemies.length)}`,
    sections: [
      { heading: words.conflicts.heading, lines: told },
      { heading: words.keyClaim.heading, lines: tellKeyClaim(coaching, night, board, naming) },
    ],
  };
}

/** To the player themselves. */
export function tellAdvice(advice: Advice, cast: Seat | null, naming: Naming): string {
  const words = catalogueOf(naming.language).coach.advice;
  const role = words.role(naming.role(advice.role));
  if (advice.kind === 'cannot-tell') return `${role} ${words.cannotTell}`;
  const name = naming.seat(advice.target);
  const best = advice.kind === 'suspect' ? words.suspect(name, percentOf(advice.enemyOdds)) : words[advice.kind](name);
  const actual =
    cast === null ? words.abstained : cast === advice.target ? words.followed : words.votedFor(naming.seat(cast));
  return [role, best, actual].join(' ');
}

function tellOutlook({ outlook, enemyOdds, peaceOdds }: Coaching, naming: Naming): string {
  const words = catalogueOf(naming.language).coach.outlook;
  if (outlook.kind === 'peace') return words.peace(percentOf(peaceOdds));
  if (outlook.kind === 'cannot-tell') return words.cannotTell;
  if (outlook.kind === 'too-few-claims') {
    return outlook.claims === 0 ? words.noClaims : words.tooFewClaims(outlook.claims, enemyOdds.length);
  }
  const suspects = outlook.seats.map((seat) => `${naming.seat(seat)} (${percentOf(at(enemyOdds, seat))}%)`);
  return words[outlook.kind](listOf(naming.language, suspects));
}

function tellConflict(conflict: Conflict, naming: Naming): string {
  const { language, role, seat } = naming;
  const words = catalogueOf(language).coach.conflicts;
  const label = (place: Place): string =>
    isCenter(place) ? gameWords(language).centerCard(centerIndex(place)) : seat(place);
  switch (conflict.kind) {
    case 'too-many':
      if (conflict.copies === 0) return words.noSuchCard(role(conflict.card));
      return words.tooMany(role(conflict.card), listOf(language, conflict.places.map(label)), conflict.copies);
    case 'two-cards':
      return words.twoCards(label(conflict.place), role(conflict.cards[0]), role(conflict.cards[1]));
    case 'seen':
    case 'not-seen':
      return words[conflict.kind](seat(conflict.witness), seat(conflict.other), role(conflict.role));
  }
}

function tellKeyClaim({ keyClaim, enemyOdds }: Coaching, night: Night, board: Board, naming: Naming): string[] {
  const claim = keyClaim && board.claims[keyClaim.seat];
  if (!claim) return [];
  const words = catalogueOf(naming.language).coach.keyClaim;
  const { seat, about, oddsWithout } = keyClaim;
  const said = words.claim(naming.seat(seat), naming.role(claim.role), isTrue(claim, seat, night));
  return [`${said} ${words.shift(naming.seat(about), percentOf(oddsWithout), percentOf(at(enemyOdds, about)))}`];
}
