import { at, type Seat } from '../../rules/places.js';
import { TOKEN_IDS } from '../../rules/tokens/registry.js';
import { BADGES, stampBadge, tokenBadge, type Badge } from './badges.js';
import { decidingToken, type Reveal } from './data.js';

/** One entry of the legend. */
export interface Note {
  /** A badge, or the index of a move. */
  readonly sign: Badge | number;
  readonly text: string;
  /** The player named after the text. */
  readonly seat?: Seat;
}

/** The role that made each move. */
export function moveNotes({ moves, players, words, roleName, teamName, rippleName }: Reveal): Note[] {
  if (moves.length === 0) return [{ sign: BADGES.stillNight, text: words.legend.nothingMoved }];
  return moves.map(({ by, as, token, joint }, index) => {
    if (as === null) return { sign: index, text: `${rippleName}:`, seat: by };
    if (joint) return { sign: index, text: teamName(as) };
    const { dealt } = at(players, by);
    const mover = dealt === as ? roleName(as) : words.legend.actingAs(roleName(dealt), roleName(as));
    return { sign: index, text: token ? words.legend.movedMarks(mover) : mover };
  });
}

/** The meaning of each badge that this picture has, and of no other. */
export function badgeNotes({ players, center, outcome, words: { legend }, roleName, faceName }: Reveal): Note[] {
  const notes: Note[] = [];
  if (players.some(({ won }) => won)) notes.push({ sign: BADGES.won, text: legend.won });
  if (players.some(({ vote }) => vote !== null)) notes.push({ sign: BADGES.ballot, text: legend.votedFor });
  if (players.some(({ doubleVote }) => doubleVote)) notes.push({ sign: BADGES.doubleVote, text: legend.doubleVote });
  if (players.some(({ death }) => death !== null)) notes.push({ sign: BADGES.died, text: legend.died });
  const placed = players.flatMap(({ tokens }) => tokens);
  for (const id of TOKEN_IDS) {
    const plain = placed.find(({ token, face }) => token === id && !face);
    if (plain) notes.push({ sign: tokenBadge(plain), text: legend.tokens[id] });
  }
  if (center.some(({ faceUp }) => faceUp)) notes.push({ sign: BADGES.faceUp, text: legend.tokens['face-up'] });
  for (const { cause, by } of outcome.deaths) {
    if (cause !== 'vote') notes.push({ sign: BADGES[cause], text: legend.deaths[cause], seat: by });
  }
  for (const { seat, by } of outcome.protections) {
    const note =
      seat === by
        ? { text: legend.protectedAs(roleName(at(players, by).poweredAs)) }
        : { text: legend.protectedBy, seat: by };
    notes.push({ sign: BADGES.guarded, ...note });
  }
  if (outcome.bars.length > 0) notes.push({ sign: BADGES.barred, text: legend.barred });
  for (const { card, stamp = card, role } of players.filter(({ turned }) => turned)) {
    notes.push({ sign: stampBadge(stamp), text: legend.countsAs(roleName(stamp), roleName(role)) });
  }
  for (const { card, stamp } of [...players, ...center]) {
    if (stamp) notes.push({ sign: stampBadge(stamp), text: legend.countsAs(roleName(card), roleName(stamp)) });
  }
  for (const token of placed) {
    if (!token.face) continue;
    const holder = at(players, token.seat);
    const decides = decidingToken(holder) === token;
    const effect = decides ? `: ${legend.countsAs(roleName(holder.card), roleName(holder.role))}` : '';
    notes.push({ sign: tokenBadge(token), text: faceName(token.face) + effect });
  }
  return notes.filter(
    (note, index) => index === notes.findIndex(({ text, seat }) => text === note.text && seat === note.seat),
  );
}
