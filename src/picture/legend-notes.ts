import { at, type Seat } from '../rules/places.js';
import { faceOf, TOKEN_IDS } from '../rules/tokens/registry.js';
import { BADGES, stampBadge, tokenBadge, type Badge } from './badges.js';
import type { Reveal } from './reveal-data.js';

/** One entry of the legend. */
export interface Note {
  /** A badge, or the index of a move. */
  readonly sign: Badge | number;
  readonly text: string;
  /** The player named after the text. */
  readonly seat?: Seat;
}

/** The role that made each move. */
export function moveNotes({ moves, players, words, roleName }: Reveal): Note[] {
  if (moves.length === 0) return [{ sign: BADGES.stillNight, text: words.legend.nothingMoved }];
  return moves.map(({ by, as }, index) => {
    const { dealt } = at(players, by);
    return { sign: index, text: dealt === as ? roleName(as) : words.legend.actingAs(roleName(dealt), roleName(as)) };
  });
}

/** The meaning of each badge that this picture has, and of no other. */
export function badgeNotes({ players, center, outcome, words: { legend }, roleName, faceName }: Reveal): Note[] {
  const notes: Note[] = [];
  if (players.some(({ won }) => won)) notes.push({ sign: BADGES.won, text: legend.won });
  if (players.some(({ vote }) => vote !== null)) notes.push({ sign: BADGES.ballot, text: legend.votedFor });
  if (players.some(({ death }) => death !== null)) notes.push({ sign: BADGES.died, text: legend.died });
  const placed = players.flatMap(({ tokens }) => tokens);
  for (const id of TOKEN_IDS) {
    const plain = placed.find(({ token, face }) => token === id && !face);
    if (plain) notes.push({ sign: tokenBadge(plain), text: legend.tokens[id] });
  }
  for (const { cause, by } of outcome.deaths) {
    if (cause === 'shot') notes.push({ sign: BADGES.shot, text: legend.shotBy, seat: by });
  }
  for (const { by } of outcome.protections) notes.push({ sign: BADGES.guarded, text: legend.protectedBy, seat: by });
  for (const { card, stamp } of [...players, ...center]) {
    if (stamp) notes.push({ sign: stampBadge(stamp), text: legend.countsAs(roleName(card), roleName(stamp)) });
  }
  for (const token of placed) {
    if (!token.face) continue;
    const { card, role } = at(players, token.seat);
    const effect = faceOf(token)?.makes && card !== role ? `: ${legend.countsAs(roleName(card), roleName(role))}` : '';
    notes.push({ sign: tokenBadge(token), text: faceName(token.face) + effect });
  }
  return notes;
}
