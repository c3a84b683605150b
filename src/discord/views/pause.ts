import type { Seat } from '../../rules/places.js';
import type { PublicView } from '../../table/views/public-view.js';
import { isPaused, majorityOf, seatOf } from '../../table/state.js';
import { anyoneMayPause } from '../../table/time/pause.js';
import { MINUTE } from '../../lib/time.js';
import { controlId } from '../controls.js';
import { waitingNotice } from './notices.js';
import { button, type Button, type Maybe } from './screen.js';
import { countdown, lines } from './text.js';
import type { Wording } from './wording.js';

/** Discord lets the bot edit a panel for 15 minutes after its last click. */
const PANEL_LIFE_MS = 14 * MINUTE;

/** Why the clock stands still, or null while it runs. During a pause, `endsAt` is when it ends by itself. */
export function pauseNotice(view: PublicView & { readonly endsAt: number }, words: Wording): string | null {
  const { current } = view.pauses;
  if (!current || view.waitsUntil) return waitingNotice(view, words);
  const say = words.say.evening.pause;
  const seat = seatOf(view, current.by);
  const who = seat === null ? say.aManager : words.seat(seat);
  return lines(`⏸️ ${say.pausedBy(who)}`, say.whoResumes(countdown(view.endsAt)));
}

/** It assumes the oldest possible panel, since the panels' real ages would tell who has clicked. */
export function mayPanelsFreeze(view: PublicView & { readonly endsAt: number }): boolean {
  const { pauses, waitsUntil, endsAt, panelsSince = endsAt } = view;
  return !pauses.current && !waitsUntil && endsAt - panelsSince >= PANEL_LIFE_MS;
}

export function stalePanelNotice(view: PublicView & { readonly endsAt: number }, words: Wording): string | false {
  return mayPanelsFreeze(view) && `🔄 ${words.say.table.stalePanel(words.say.table.openPanel)}`;
}

export function pauseButton(view: PublicView, words: Wording): Button {
  const say = words.say.evening.pause;
  const { current } = view.pauses;
  if (!current) return button(controlId(view.id, 'pause'), say.pause, { emoji: '⏸️' });
  const asked = current.resumers.length;
  const label = asked === 0 ? say.resume : `${say.resume} (${asked}/${majorityOf(view)})`;
  return button(controlId(view.id, 'unpause'), label, { tone: 'good', emoji: '▶️' });
}

/** For a panel, which does not offer what its player would be refused. */
export function ownPauseButton(view: PublicView, seat: Seat, words: Wording): Maybe<Button> {
  return (isPaused(view) || anyoneMayPause(view) || seat === seatOf(view, view.hostId)) && pauseButton(view, words);
}
