import { standOf, withClaim, withStand } from '../../rules/day/board.js';
import {
  namesShield,
  tellStory,
  type Claim,
  type Story,
  type StoryPrompt,
  type StoryReply,
} from '../../rules/day/claims.js';
import { countOf, rolesIn, type Deck } from '../../rules/deck/deck.js';
import type { Board } from '../../rules/day/knowledge.js';
import type { Seat } from '../../rules/places.js';
import { isLegal } from '../../rules/night/question.js';
import type { RoleId } from '../../rules/roles/registry.js';
import { setupOf } from '../night/cards.js';
import type { DayMove } from '../input.js';
import type { ClaimDraft, DayTable, Seating } from '../state.js';
import { become, refuse, type Transition } from '../transition.js';

/** Nothing here reads a card: every player has the same controls, and any lie is allowed. */
export function moveOnBoard(day: DayTable, seat: Seat, move: DayMove): Transition {
  const draft = day.drafts[seat] ?? null;
  switch (move.type) {
    case 'draft-claim':
      return day.deck.includes(move.role) ? goOn(day, seat, { role: move.role, replies: [] }) : refuse('illegal');
    case 'tell':
      return draft?.replies.length === move.step ? tell(day, seat, draft, move.reply) : refuse('too-late');
    case 'post-draft':
      return draft ? become(claiming(day, seat, storyOf(day, seat, draft).claim)) : refuse('already-done');
    case 'drop-draft':
      return draft ? become({ ...day, drafts: day.drafts.with(seat, null) }) : refuse('already-done');
    case 'withdraw-claim':
      return day.board.claims[seat] ? become(claiming(day, seat, null)) : refuse('already-done');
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

export function storyOf(table: Seating, seat: Seat, { role, replies }: ClaimDraft): Story {
  return tellStory(setupOf(table), seat, role, replies);
}

/** The roles that more players claim than the deck has cards for. */
export function overclaimed(deck: Deck, board: Board): RoleId[] {
  const claimed = board.claims.flatMap((claim) => claim?.role ?? []);
  return rolesIn(claimed).filter((role) => countOf(claimed, role) > countOf(deck, role));
}

function tell(day: DayTable, seat: Seat, draft: ClaimDraft, reply: StoryReply): Transition {
  const { next } = storyOf(day, seat, draft);
  if (!next || !fits(next, reply)) return refuse('illegal');
  return goOn(day, seat, { ...draft, replies: [...draft.replies, reply] });
}

function fits(prompt: StoryPrompt, reply: StoryReply): boolean {
  if (prompt.orShieldOn !== undefined && namesShield(reply, prompt.orShieldOn)) return true;
  if (prompt.kind === 'card') return prompt.cards.some((card) => card === reply);
  if (typeof reply === 'string') return prompt.kind === 'face' && prompt.faces.some((face) => face === reply);
  if (prompt.kind === 'choice') return isLegal(prompt.question, reply);
  if (prompt.kind === 'face') return reply.length === 0;
  const named = prompt.from.filter((seat) => reply.includes(seat));
  return named.length === reply.length && named.length <= prompt.most;
}

/** A story with nothing left to tell goes on the board by itself. */
function goOn(day: DayTable, seat: Seat, draft: ClaimDraft): Transition {
  const { claim, next } = storyOf(day, seat, draft);
  return become(next ? { ...day, drafts: day.drafts.with(seat, draft) } : claiming(day, seat, claim));
}

function claiming(day: DayTable, seat: Seat, claim: Claim | null): DayTable {
  return { ...day, board: withClaim(day.board, seat, claim), drafts: day.drafts.with(seat, null) };
}
