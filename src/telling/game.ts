import { faceWords, gameWords } from '../i18n/game-words.js';
import { catalogueOf } from '../i18n/language.js';
import { listOf, listSeats } from '../i18n/listing.js';
import type { Naming } from '../i18n/naming.js';
import { withoutStopAfterCut } from '../lib/names.js';
import { dawnOf } from '../rules/vote/judge.js';
import type { Night } from '../rules/night/night.js';
import { at, centerIndex, isCenter, type Place, type Seat } from '../rules/places.js';
import type { PlayedGame } from '../rules/record/record.js';
import { choiceOf, weightOf } from '../rules/vote/trial.js';
import { tellHeadline } from './headline.js';
import { tellNight, type MoveSign } from './night.js';
import { tellDeaths, tellTwists } from './outcome.js';

export interface ToldNight {
  /** By seat. */
  readonly cards: string[];
  readonly center: string;
  readonly night: string[];
}

export interface ToldVote {
  /** Who won and why. */
  readonly headline: string;
  readonly winners: string;
  readonly deaths: string[];
  /** Why anyone won or lost apart from the team of their card. */
  readonly twists: string[];
  /** The most voted first. */
  readonly votes: string[];
}

export interface ToldGame extends ToldVote, ToldNight {}

/** Tells every secret: only for a game that is over. */
export function tellGame(played: PlayedGame, naming: Naming, moveSign?: MoveSign): ToldGame {
  return { ...tellVote(played, naming), ...tellCardsAndNight(played.night, naming, moveSign) };
}

/** It needs only the cards and tokens at dawn. */
export function tellVote(played: PlayedGame, naming: Naming): ToldVote {
  return {
    headline: tellHeadline(played, naming.language),
    winners: tellWinners(played.outcome.winners, naming),
    deaths: tellDeaths(played, naming).map(withoutStopAfterCut),
    twists: tellTwists(played, naming).map(withoutStopAfterCut),
    votes: tellVotes(played, naming),
  };
}

export function tellWinners(winners: readonly Seat[], naming: Naming): string {
  return withoutStopAfterCut(catalogueOf(naming.language).telling.winners(listSeats(naming, winners), winners.length));
}

export function tellCardsAndNight(night: Night, naming: Naming, moveSign?: MoveSign): ToldNight {
  return {
    cards: night.setup.seats.map((seat) => tellSeat(night, seat, naming)),
    center: night.setup.center.map((place) => tellPlace(night, place, naming)).join(' · '),
    night: tellNight(night, naming, moveSign).map(withoutStopAfterCut),
  };
}

function tellVotes({ night, votes, outcome: { tally } }: PlayedGame, naming: Naming): string[] {
  const words = catalogueOf(naming.language).telling.votes;
  const { seats } = night.setup;
  const dawn = dawnOf(night);
  const protects = (seat: Seat): boolean => choiceOf(dawn, seat) === 'protects';
  const lines = seats
    .filter((target) => at(tally, target) > 0)
    .sort((a, b) => at(tally, b) - at(tally, a))
    .map((target) => {
      const voters = seats.filter((seat) => votes[seat] === target && !protects(seat));
      const names = voters.map((seat) =>
        weightOf(dawn, seat) > 1 ? words.twice(naming.seat(seat)) : naming.seat(seat),
      );
      return words.against(naming.seat(target), at(tally, target), listOf(naming.language, names));
    });
  votes.forEach((target, seat) => {
    if (target !== null && protects(seat)) lines.push(words.protecting(naming.seat(target), naming.seat(seat)));
  });
  const abstainers = seats.filter((seat) => votes[seat] === null);
  return abstainers.length > 0 ? [...lines, words.abstained(listSeats(naming, abstainers))] : lines;
}

/** "Ana: Robber → Seer", with no arrow where the card is as it was dealt. */
function tellPlace(night: Night, place: Place, naming: Naming): string {
  const [label, dealt] = isCenter(place)
    ? [gameWords(naming.language).centerCard(centerIndex(place)), at(night.deal.center, centerIndex(place))]
    : [naming.seat(place), at(night.deal.seats, place)];
  const held = night.cardAt(place);
  return `${label}: ${naming.role(dealt)}${held === dealt ? '' : ` → ${naming.role(held)}`}`;
}

function tellSeat(night: Night, seat: Seat, naming: Naming): string {
  const words = catalogueOf(naming.language).telling;
  const role = night.roleAt(seat);
  const artifact = night.faceAt(seat, 'artifact');
  const countsAs = role === night.cardAt(seat) ? '' : `, ${words.countsAs(naming.role(role))}`;
  const token = artifact ? ` (${words.artifact(gameWords(naming.language).artifacts[artifact].name)})` : '';
  const mark = night.holds(seat, 'mark') && night.faceAt(seat, 'mark');
  return (
    tellPlace(night, seat, naming) + countsAs + token + (mark ? ` (${faceWords(naming.language, mark).name})` : '')
  );
}
