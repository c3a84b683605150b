import type { PublicView } from '../../../table/views/public-view.js';
import { hasRoom, isQueued, isRemoved, LONGEST_QUEUE } from '../../../table/lobby/queue.js';
import { DESERTED_AFTER_MINUTES } from '../../../table/real-cards/deserted.js';
import { seatOf } from '../../../table/state.js';
import type { Refusal } from '../../../table/transition.js';
import { controlId } from '../../controls.js';
import { button, type Row } from '../screen.js';
import { lines } from '../text.js';
import { wordingFor, type Wording } from '../wording.js';

/** The owner of the buttons under a private reply. */
export const TAKE_BACK = 'take-back';

const SEAT_REFUSALS: readonly Refusal['kind'][] = ['channel-taken', 'not-seated', 'not-host'];

/** The channel's table as it is now, and who is being answered. */
export interface Situation {
  readonly view: PublicView;
  readonly userId: string;
}

/** What this user can do about a refusal at this moment, if that depends on the table. */
export function advice({ kind }: Refusal, situation: Situation, words: Wording): string | null {
  const { view, userId } = situation;
  const say = words.say.evening.advice;
  const isSeated = seatOf(view, userId) !== null;
  if (view.realCards) return isSeated ? null : realCardsAdvice(kind, words);
  switch (kind) {
    case 'not-saved':
      return view.waitsUntil && view.phase !== 'lobby' ? say.gameWaits : null;
    case 'other-table':
    case 'channel-taken':
      return isSeated ? say.seated : wayIn(situation, words);
    case 'not-seated':
    case 'already-queued':
      return isSeated ? null : wayIn(situation, words);
    case 'not-host': {
      if (!isSeated) return wayIn(situation, words);
      if (view.phase !== 'lobby') return null;
      const host = wordingFor(view, words.language).seat(seatOf(view, view.hostId) ?? 0);
      if (view.hostIdleAt === null) return say.takeOverNow(host);
      // A reply is never edited, so a countdown in it would run on into the past.
      return words.say.refusals.takeOverLater(host, wordingFor(view).say.evening.host.takeOver);
    }
    default:
      return null;
  }
}

function realCardsAdvice(kind: Refusal['kind'], { say: { realCards } }: Wording): string | null {
  const wayOut = realCards.deserted(DESERTED_AFTER_MINUTES);
  if (kind === 'cannot-stop') return wayOut;
  return SEAT_REFUSALS.includes(kind) ? lines(realCards.noSeats, wayOut) : null;
}

function wayIn({ view, userId }: Situation, words: Wording): string {
  const say = words.say.evening.advice;
  if (isRemoved(view, userId)) return words.say.refusals.plain.removed;
  if (isQueued(view, userId)) return say.place(view.queue.findIndex(({ id }) => id === userId) + 1);
  // The buttons are labelled in the game's language.
  const { lobby, evening } = wordingFor(view).say;
  if (view.phase === 'lobby' && hasRoom(view)) return say.join(lobby.buttons.join);
  return view.queue.length < LONGEST_QUEUE ? say.queue(evening.queue.nextGame) : say.watch;
}

/** A second press may be a double tap, so it undoes nothing. Its reply has a button that does. */
export function takeBackRow({ kind }: Refusal, { view }: Situation, { say }: Wording): Row {
  return [
    kind === 'already-queued' && button(controlId(TAKE_BACK, 'leave', view.eveningId), say.evening.queue.leave),
    kind === 'asked-to-vote' && button(controlId(TAKE_BACK, 'keep-talking', view.id), say.evening.voteNow.takeBack),
  ];
}
