import { ButtonStyle } from 'discord.js';
import { LONGEST_PAUSE_MS } from '../../table/pause.js';
import type { PublicView } from '../../table/public-view.js';
import { majorityOf, seatOf } from '../../table/state.js';
import { controlId } from '../controls.js';
import { button, type Button } from './parts.js';
import { countdown, lines } from './text.js';
import type { Wording } from './wording.js';

/** Null while the game runs. During a pause, `endsAt` is when it ends by itself. */
export function pauseNotice(view: PublicView & { readonly endsAt: number }, words: Wording): string | null {
  const { current } = view.pauses;
  if (!current) return null;
  const say = words.say.evening.pause;
  const seat = seatOf(view, current.by);
  const who = seat === null ? say.aManager : words.seat(seat);
  return lines(`⏸️ ${say.pausedBy(who)}`, say.whoResumes(countdown(view.endsAt)));
}

/** Discord lets the bot edit a panel for 15 minutes after its last click, and a long pause can use them up. */
export function stalePanelNotice({ pauses }: PublicView, words: Wording): string | false {
  return !pauses.current && pauses.spentMs >= LONGEST_PAUSE_MS / 2 && `🔄 ${words.say.evening.pause.reopenPanel}`;
}

export function pauseButton(view: PublicView, words: Wording): Button {
  const say = words.say.evening.pause;
  const { current } = view.pauses;
  if (!current) return button(controlId(view.id, 'pause'), say.pause, { emoji: '⏸️' });
  const asked = current.resumers.length;
  const label = asked === 0 ? say.resume : `${say.resume} (${asked}/${majorityOf(view)})`;
  return button(controlId(view.id, 'unpause'), label, { style: ButtonStyle.Success, emoji: '▶️' });
}
