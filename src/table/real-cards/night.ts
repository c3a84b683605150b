import type { Narration } from '../narration.js';
import { currentStep, isLastStep } from '../script.js';
import {
  NO_PAUSES,
  seatingOf,
  type LobbyTable,
  type NarratedNight,
  type NarratingTable,
  type RealCards,
  type Seating,
} from '../state.js';
import { paused } from '../timer.js';
import { SECOND } from '../timing.js';
import { become, type Advance, type Context } from '../transition.js';
import { beginDay } from './day.js';
import { EYES_CLOSING_MS, realCardsScript } from './script.js';
import { cuttingIn, say, sayingMs } from './speaking.js';

const VOICE_PATIENCE_MS = 30 * SECOND;

export function beginNight(table: LobbyTable | NarratingTable, { nudge }: RealCards, context: Context): Advance {
  const night: NarratedNight = {
    ...seatingOf(table),
    resumedIn: null,
    pauses: NO_PAUSES,
    phase: 'narrating',
    stage: 'night',
    script: realCardsScript(table.deck, { ...table.options, nudge }),
    position: 0,
    beat: 'call',
    said: table.phase === 'narrating' ? table.said : 0,
    lines: [],
    timer: table.timer,
  };
  return goOnWhenHeard(night, context);
}

/** From nightfall until dawn, with no pause. */
export function narratedNightMs(table: Seating, { nudge }: RealCards, context: Context): number {
  const steps = realCardsScript(table.deck, { ...table.options, nudge }).slice(0, -1);
  return steps.reduce((total, { before, waitMs, after }) => {
    const closingMs = after.length > 0 ? sayingMs(table, after, context) + EYES_CLOSING_MS : 0;
    return total + sayingMs(table, before, context) + waitMs + closingMs;
  }, 0);
}

/** When a beat's time is up, or the host skips it. */
export function nextBeat(night: NarratedNight, context: Context): Advance {
  const { after } = currentStep(night);
  if (night.beat === 'settling') return giveStep(night, night.position, context);
  if (night.beat === 'call' && after.length > 0) {
    return say({ ...night, beat: 'closing' }, after, EYES_CLOSING_MS, context);
  }
  return isLastStep(night) ? beginDay(night, context) : giveStep(night, night.position + 1, context);
}

/**
 * The voice is never cut while it closes someone's eyes, though a person who reads aloud may move on. Nor is the dawn
 * skipped: a second tap would land on Vote now.
 */
export const maySkip = (night: NarratedNight): boolean =>
  !isLastStep(night) && (night.beat === 'call' || night.narration.kind === 'text');

export function repeatCall(night: NarratedNight, context: Context): Advance {
  return cuttingIn(giveStep(night, night.beat === 'closing' ? startOfCall(night) : night.position, context));
}

/** Players cannot tell that the voice has gone, so the night stands still until it can be heard. */
export function goOnWhenHeard(night: NarratedNight, context: Context): Advance {
  if (night.narration.kind !== 'joining') return goOn(night, context);
  return become({ ...night, timer: paused(night.timer, context.now, VOICE_PATIENCE_MS) }, { type: 'hush' });
}

/** After a break anyone's eyes may be open, so all are closed first. A call that was cut is then given in full. */
export function goOn(night: NarratedNight, context: Context): Advance {
  const { position, beat } = night;
  if (position === 0) return giveStep(night, position, context);
  const unsaid = beat === 'closing' ? currentStep(night).after.slice(0, -1) : [];
  const next = beat === 'closing' ? night : { ...night, position: startOfCall(night), beat: 'settling' as const };
  return say(next, [...unsaid, 'real.night.close-all'], EYES_CLOSING_MS, context);
}

/** Whether the voice was lost with everyone's eyes closed, when nobody would notice the table go on in text. */
export const fellSilent = (night: NarratedNight, before: Narration): boolean =>
  night.position > 0 && night.narration.kind === 'text' && before.kind !== 'text';

function giveStep(night: NarratedNight, position: number, context: Context): Advance {
  const next: NarratedNight = { ...night, position, beat: 'call' };
  const { before, waitMs } = currentStep(next);
  return say(next, before, waitMs, context);
}

/** A step that wakes nobody and yet closes eyes is the second half of a call. */
function startOfCall(night: NarratedNight): number {
  const { call, after } = currentStep(night);
  return call === null && after.length > 0 ? night.position - 1 : night.position;
}
