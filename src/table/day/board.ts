import { standOf, withClaim, withStand } from '../../rules/day/board.js';
import { tellStory, type Claim, type Story, type StoryPrompt, type StoryReply } from '../../rules/day/claims.js';
import { namesShield } from '../../rules/day/story-turn.js';
import { countOf, rolesIn, type Deck } from '../../rules/deck/deck.js';
import type { Board, Pin } from '../../rules/day/knowledge.js';
import type { Seat } from '../../rules/places.js';
import { isLegal } from '../../rules/night/question.js';
import type { RoleId } from '../../rules/roles/registry.js';
import { setupOf } from '../night/cards.js';
import { toldAt } from '../night/told.js';
import type { DayMove } from '../input.js';
import type { ClaimDraft, DayTable, DealtTable, Seating } from '../state.js';
import { become, refuse, type Transition } from '../transition.js';

/** Nothing here reads a card: every player has the same controls, and any lie is allowed. */
export function moveOnBoard(day: DayTable, seat: Seat, move: DayMove): Transition {
  const draft = day.drafts[seat] ?? null;
  switch (move.type) {
    case 'draft-claim':
      if (!day.deck.includes(move.role)) return refuse('illegal');
      return become(telling(day, seat, { role: move.role, replies: [] }));
    case 'tell':
      return draft?.replies.length === move.step ? tell(day, seat, draft, move.reply) : refuse('too-late');
    case 'withdraw-claim':
      return day.board.claims[seat] ? become(claiming(day, seat, null, null)) : refuse('already-done');
    case 'pin':
      return pin(day, seat, move.target, move.role);
    case 'suspect':
      if (move.target !== null && move.target !== 'circle' && !isAnother(day, seat, move.target))
        return refuse('illegal');
      return standOf(day.board, seat) === move.target
        ? refuse('already-done')
        : become({ ...day, board: withStand(day.board, seat, move.target) });
  }
}

export function isAnother(table: Seating, seat: Seat, target: Seat): boolean {
  return target !== seat && table.players[target] !== undefined;
}

export function storyOf(table: DealtTable, seat: Seat, { role, replies }: ClaimDraft): Story {
  return tellStory(setupOf(table), seat, role, replies, toldAt(table).announced);
}

/** The roles that more players claim than the deck has cards for. */
export function overclaimed(deck: Deck, board: Board): RoleId[] {
  const claimed = board.claims.flatMap((claim) => claim?.role ?? []);
  return rolesIn(claimed).filter((role) => countOf(claimed, role) > countOf(deck, role));
}

function tell(day: DayTable, seat: Seat, draft: ClaimDraft, reply: StoryReply): Transition {
  const { next } = storyOf(day, seat, draft);
  if (!next || !fits(next, reply)) return refuse('illegal');
  return become(telling(day, seat, { ...draft, replies: [...draft.replies, reply] }));
}

function fits(prompt: StoryPrompt, reply: StoryReply): boolean {
  if (prompt.orShieldOn !== undefined && namesShield(reply, prompt.orShieldOn)) return true;
  if (prompt.kind === 'card') return prompt.cards.some((card) => card === reply);
  if (typeof reply === 'string') return prompt.kind === 'face' && prompt.faces.some((face) => face === reply);
  if (prompt.kind === 'choice') return isLegal(prompt.question, reply);
  if (prompt.kind === 'face') return reply.length === 0;
  if (prompt.kind === 'sense') return reply.length === 1 && (reply[0] === 'yes' || reply[0] === 'no');
  const named = prompt.from.filter((place) => reply.includes(place));
  return named.length === reply.length && named.length <= (prompt.kind === 'company' ? prompt.most : 1);
}

/** A claim is on the board from its first tap, and each detail as it is told. */
function telling(day: DayTable, seat: Seat, draft: ClaimDraft): DayTable {
  const { claim, next } = storyOf(day, seat, draft);
  return claiming(day, seat, claim, next && draft);
}

function claiming(day: DayTable, seat: Seat, claim: Claim | null, draft: ClaimDraft | null): DayTable {
  const board = spokeLast(withClaim(day.board, seat, claim), seat);
  const confirmsPin = claim && board.pins?.[seat]?.role === claim.role;
  return { ...day, board: confirmsPin ? withPin(board, seat, null) : board, drafts: day.drafts.with(seat, draft) };
}

export function spokeLast(board: Board, seat: Seat): Board {
  return { ...board, speakers: [seat, ...(board.speakers ?? []).filter((other) => other !== seat)] };
}

/** A player holds one such token at a time. They can clear it, and so can whoever put it there. */
function pin(day: DayTable, seat: Seat, target: Seat, role: RoleId | null): Transition {
  const { board } = day;
  const held = board.pins?.[target];
  if (role === null) {
    if (!held) return refuse('already-done');
    return [target, held.by].includes(seat)
      ? become({ ...day, board: withPin(board, target, null) })
      : refuse('illegal');
  }
  if (!isAnother(day, seat, target) || !day.deck.includes(role)) return refuse('illegal');
  if (held?.role === role || board.claims[target]?.role === role) return refuse('already-done');
  return become({ ...day, board: withPin(board, target, { role, by: seat }) });
}

function withPin(board: Board, seat: Seat, held: Pin | null): Board {
  return { ...board, pins: (board.pins ?? board.claims.map(() => null)).with(seat, held) };
}
