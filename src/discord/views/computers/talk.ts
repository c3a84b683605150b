import { faceWords } from '../../../i18n/game-words.js';
import { nextInCircle, reasonOf, standOf } from '../../../rules/day/board.js';
import { hasDoubleVote } from '../../../rules/draws/drawn-calls.js';
import { isHunt } from '../../../rules/draws/oracle-questions.js';
import type { Seat } from '../../../rules/places.js';
import type { Reason } from '../../../rules/day/remarks.js';
import { overclaimed } from '../../../table/day/board.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { section, type Maybe, type Section } from '../screen.js';
import type { Wording } from '../wording.js';

/** What `speaker` says of `about`. */
export function reasonText(reason: Reason, speaker: Seat, about: Seat, words: Wording): string {
  const say = words.say.computers.reasons;
  const name = words.seat(about);
  const other = (seat: Seat): string | null => (seat === speaker ? null : words.seat(seat));
  switch (reason.kind) {
    case 'rival':
    case 'overclaimed':
      return say[reason.kind](name, words.role(reason.role), reason.claims);
    case 'seen':
    case 'seen-otherwise':
    case 'elsewhere':
      return say[reason.kind](name, other(reason.by), words.role(reason.card));
    case 'received':
      return say.received(name, other(reason.from), words.role(reason.card));
    case 'confessed':
    case 'in-center':
      return say[reason.kind](name, words.role(reason.card));
    case 'marked': {
      const mark = faceWords(words.language, reason.mark).name;
      return reason.by === about ? say.admitsMark(name, mark) : say.marked(name, other(reason.by), mark);
    }
    case 'contradicted':
    case 'backed':
    case 'named':
    case 'among-aliens':
    case 'tapped':
    case 'untapped':
      return say[reason.kind](name, other(reason.by));
    default:
      return say[reason.kind](name);
  }
}

/** Whom a seat says that it will vote for, and why if it says so. Null while it has taken no stand. */
export function intentionOf(
  { board }: ViewOf<'day' | 'vote'>,
  seat: Seat,
  words: Wording,
): { readonly target: Seat; readonly why: string | null } | null {
  const stand = standOf(board, seat);
  if (stand === null) return null;
  const target = stand === 'circle' ? nextInCircle(board, seat) : stand;
  const reason = reasonOf(board, seat);
  return { target, why: reason ? reasonText(reason, seat, target, words) : null };
}

/** All that a computer player says under its claim: its answer to those who dispute it, and the reason for its stand. */
export function speechOf(view: ViewOf<'day' | 'vote'>, seat: Seat, words: Wording): string[] {
  const { board, deck } = view;
  const say = words.say.computers.objections;
  const role = board.claims[seat]?.role;
  const disputes = board.remarks?.[seat]?.disputes ?? [];
  const isContested = role !== undefined && overclaimed(deck, board).includes(role);
  const rivals = disputes.filter((other) => isContested && board.claims[other]?.role === role);
  const reason = reasonOf(board, seat);
  const isClash = reason !== null && 'by' in reason && reason.by === seat;
  const unanswered = disputes.filter(
    (other) => !rivals.includes(other) && !(isClash && other === standOf(board, seat)),
  );
  const claims = board.claims.filter((claim) => claim?.role === role).length;
  return [
    role && rivals.length > 0 && reason?.kind !== 'rival' && say.rivals(words.role(role), claims),
    unanswered.length > 0 && say.stories(words.seats(unanswered)),
    intentionOf(view, seat, words)?.why,
  ].flatMap((sentence) => sentence || []);
}

export function circleSection(view: ViewOf<'day' | 'vote'>, words: Wording): Maybe<Section> {
  const { circle = [] } = view.board;
  if (circle.length === 0) return null;
  const say = words.say.computers.circle;
  const ring = [...view.players.keys(), 0].map(words.seat).join(' → ');
  const { calls, announced } = view.told;
  const how = hasDoubleVote(calls) ? say.withDoubleVote : isHunt(announced) ? say.inHunt : say.how;
  return section(`🔄 ${say.title}`, [say.proposedBy(words.seats(circle)), how, ring]);
}

/** Until every person has claimed. Nothing at a table of people alone. */
export function computersNotice(view: ViewOf<'day'>, words: Wording): string | null {
  if (!view.players.some((player) => player.computer)) return null;
  const isAnyoneSilent = view.players.some((player, seat) => !player.computer && !view.board.claims[seat]);
  return isAnyoneSilent ? `-# 🤖 ${words.say.computers.readOnlyTheBoard}` : null;
}
