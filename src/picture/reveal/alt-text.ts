import { MAX_ALT_LENGTH } from '../../runner/ports/painter.js';
import { gameWords } from '../../i18n/game-words.js';
import type { Language } from '../../i18n/language.js';
import { pictureWords } from '../../i18n/picture.js';
import { withoutStopAfterCut, cutShort } from '../../lib/names.js';
import { at, isSeat, type Seat } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Reveal, SeatSpot } from './data.js';

export function cardAlt(role: RoleId, language: Language): string {
  const { roles, teams } = gameWords(language);
  return pictureWords(language).alt.card(roles[role].name, teams[ROLES[role].team].name);
}

interface Detail {
  readonly nameLetters: number;
  readonly votes: boolean;
  /** The marks, their moves, what lies face up, and the causes of deaths. */
  readonly marks: boolean;
}

/** Fullest first. With no names at all, the longest game fits. */
const DETAILS: readonly Detail[] = [
  { nameLetters: 32, votes: true, marks: true },
  { nameLetters: 12, votes: true, marks: true },
  { nameLetters: 12, votes: false, marks: true },
  { nameLetters: 0, votes: false, marks: true },
  { nameLetters: 12, votes: false, marks: false },
];
const BAREST: Detail = { nameLetters: 0, votes: false, marks: false };

/** Drops detail until it fits, so that no player is ever cut off. */
export function revealAlt(reveal: Reveal): string {
  const texts = DETAILS.map((detail) => withoutStopAfterCut(describe(reveal, detail)));
  return texts.find((text) => text.length <= MAX_ALT_LENGTH) ?? describe(reveal, BAREST).slice(0, MAX_ALT_LENGTH);
}

/** Names of so many letters at most. The seat's number tells apart those that are missing or alike. */
export function namer({ players, words }: Reveal, nameLetters: number): (seat: Seat) => string {
  const names = players.map(({ name }) => (nameLetters > 0 ? cutShort(name, nameLetters) : ''));
  return (seat) => {
    const name = at(names, seat);
    if (name === '') return words.player(seat + 1);
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${seat + 1})`;
  };
}

export function rolesHeld({ words, roleName }: Reveal, { dealt, role }: SeatSpot): string {
  return dealt === role ? roleName(role) : words.alt.changed(roleName(dealt), roleName(role));
}

function describe(reveal: Reveal, { nameLetters, votes, marks }: Detail): string {
  const { players, center, moves, headline, words, roleName, faceName } = reveal;
  const nameOf = namer(reveal, nameLetters);
  const sentence = (player: SeatSpot): string => {
    const { place, tokens, vote, death, won } = player;
    const parts = [rolesHeld(reveal, player)];
    if (marks) parts.push(...tokens.flatMap(({ token, face }) => (token === 'mark' && face ? [faceName(face)] : [])));
    if (votes) parts.push(vote === null ? words.abstained : words.alt.votedFor(nameOf(vote)));
    if (votes && player.doubleVote) parts.push(words.alt.doubleVote);
    if (death) parts.push(words.alt.died[marks ? death : 'vote']);
    if (won) parts.push(words.alt.won);
    return `${nameOf(place)}: ${parts.join('; ')}.`;
  };
  return [
    words.alt.reveal(headline),
    ...players.map(sentence),
    ...moves.flatMap(({ token, ring }) =>
      token && marks ? [words.alt.marksSwapped(ring.filter(isSeat).map(nameOf))] : [],
    ),
    `${words.center}: ${center.map(({ card, faceUp }) => (faceUp && marks ? words.alt.faceUp(roleName(card)) : roleName(card))).join(', ')}.`,
  ].join(' ');
}
