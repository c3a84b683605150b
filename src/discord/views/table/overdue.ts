import type { Seat } from '../../../rules/places.js';
import { decidesOnWaiting } from '../../../table/idlers.js';
import { seatOf } from '../../../table/state.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { controlId } from '../../controls.js';
import { button, type Maybe, type Row } from '../screen.js';
import type { Wording } from '../wording.js';

/** It comes and goes, so it belongs above the other rows. On a panel, `seat` is the reader's. */
export function stopWaitingRow(view: ViewOf<'deal' | 'vote'>, seat: Seat | null, { say }: Wording): Maybe<Row> {
  const isOffered = seat === null || decidesOnWaiting(view.waiting, seatOf(view, view.hostId), seat);
  return (
    view.isOverdue &&
    isOffered &&
    !view.waitsUntil && [button(controlId(view.id, 'stop-waiting'), say.evening.stopWaiting, { emoji: '⏩' })]
  );
}
