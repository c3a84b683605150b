// What a table with real cards draws at nightfall, and the answers that are tapped on its phone.
import type { Announced } from '../../rules/draws/draw.js';
import { tapsOnOffer, withTap, type AnnouncerId } from '../../rules/draws/taps.js';
import { drawSetup, makeUpAnnouncements } from '../../rules/night/setup.js';
import { currentStep } from '../../script/cues.js';
import type { AnswerMove } from '../input.js';
import { setupOf } from '../night/cards.js';
import type { NarratedNight, NarratingTable, Seating } from '../state.js';
import { become, type Advance, type Context } from '../transition.js';

export function drawNight({ deck }: Seating, { random }: Context): Pick<NarratedNight, 'nightCalls' | 'toAnnounce'> {
  const setup = drawSetup(deck, random);
  return { nightCalls: setup.calls, toAnnounce: makeUpAnnouncements(setup, random) };
}

/** For the cues, which say each part when its call ends. */
export const announcedAt = (night: NarratedNight): Announced | undefined => night.toAnnounce;

/** Whose answer can be tapped now. */
export function askedAt(table: NarratingTable): AnnouncerId | undefined {
  const isOpen = table.stage === 'night' && table.beat === 'call' && table.timer.kind !== 'paused';
  return isOpen ? currentStep(table).announces : undefined;
}

/** A late tap is dropped and not refused: a refusal would stay on the phone, and show that someone was awake. */
export function takeAnswer(table: NarratingTable, { announcer, index }: AnswerMove): Advance {
  const asked = askedAt(table);
  const tap = asked === announcer && tapsOnOffer(asked, setupOf(table))[index];
  return become(tap && table.stage === 'night' ? { ...table, toAnnounce: withTap(table.toAnnounce, tap) } : table);
}
