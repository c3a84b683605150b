import type { Board } from '../../rules/day/knowledge.js';
import type { Announced } from '../../rules/draws/draw.js';
import type { AnnouncerId } from '../../rules/draws/taps.js';
import { dawnSigns, type DawnSigns } from '../../rules/night/night.js';
import type { Seat } from '../../rules/places.js';
import type { PlayedGame } from '../../rules/record/record.js';
import { currentStep, maySkip } from '../../script/cues.js';
import { callsIn, takesNoTime, type Script } from '../../script/script.js';
import { awaitedSeats, isOverdue } from '../idlers.js';
import { nextSeats } from '../lobby/rotation.js';
import { cardsOf, playedGame } from '../night/cards.js';
import { toldAt, type Told } from '../night/told.js';
import type { Line } from '../../i18n/spoken.js';
import { readableNames } from './names.js';
import { askedAt } from '../real-cards/answers.js';
import { outagesInStage } from '../time/outage.js';
import {
  majorityOf,
  seatingOf,
  seatOf,
  type AnyNight,
  type Beat,
  type Closing,
  type DayTable,
  type DealTable,
  type LobbyTable,
  type NarratingTable,
  type Player,
  type ResultTable,
  type Seating,
  type Table,
  type VoteTable,
} from '../state.js';
import { momentOf } from '../step.js';

interface Spoken {
  readonly lines: readonly Line[];
  readonly endsAt: number;
}

export interface NightProgress extends Spoken {
  readonly hour: 'lesson' | 'dusk' | 'night';
  /** False while dusk or night is only being announced. */
  readonly calling: boolean;
  readonly called: number;
  readonly calls: number;
  /** It waits for the voice, the panels or the end of a pause. */
  readonly held: boolean;
}

interface Waiting {
  readonly waiting: readonly Seat[];
  /** The game may go on without them. */
  readonly isOverdue: boolean;
  readonly endsAt: number;
}

interface ByDay {
  readonly board: Board;
  readonly signs: DawnSigns;
  readonly told: Told;
}

export interface SittingOut {
  readonly seat: Seat;
  readonly wasIdle: boolean;
  /** In the queue, from 1. */
  readonly place: number;
}

type NarratingStage =
  /** `skip` is what a press of Skip must quote, or null where there is nothing to skip. */
  | (NightProgress & { readonly stage: 'night'; readonly skip: number | null; readonly asked?: AnnouncerId })
  | (Spoken & { readonly stage: 'day'; readonly extensions: number; readonly announced?: Announced })
  | (Spoken & { readonly stage: 'count' | 'over'; readonly announced?: Announced });

export type PublicPhase =
  | Pick<LobbyTable, 'phase' | 'hostIdleAt' | 'nightMs' | 'hasJustRemoved'>
  | (Waiting & { readonly phase: 'deal'; readonly away: readonly string[] })
  | (NightProgress & { readonly phase: 'night'; readonly told: Told })
  | (ByDay & {
      readonly phase: 'day';
      readonly lines: readonly Line[];
      readonly endsAt: number;
      readonly extensions: number;
      readonly impatient: number;
      readonly majority: number;
    })
  | (Waiting & ByDay & { readonly phase: 'vote'; readonly open: boolean })
  | {
      readonly phase: 'result';
      readonly played: PlayedGame;
      readonly board: Board;
      /** While there is one, only what it tells may be shown. */
      readonly beat: Beat | null;
      /** Those who give their seats to the queue. */
      readonly sittingOut: readonly SittingOut[];
    }
  | (NarratingStage & { readonly phase: 'narrating' })
  | { readonly phase: 'closed'; readonly closing: Closing };

/** All that anyone in the channel may know. It is built up from what is public, never cut down from the state. */
export type PublicView = Seating & PublicPhase & Shared;

interface Shared {
  readonly names: readonly string[];
  readonly moment: string;
  /** While the game waits for the bot: when it gives up. */
  readonly waitsUntil?: number;
  /** This call or phase has had to wait for the bot. */
  readonly hasWaited: boolean;
}

export type ViewOf<P extends PublicView['phase']> = Extract<PublicView, { phase: P }>;

/** The list of players is replaced only when someone sits down or leaves. */
const namesOf = new WeakMap<readonly Player[], readonly string[]>();

export function publicView(table: Table): PublicView {
  const names = namesOf.get(table.players) ?? readableNames(table.players);
  namesOf.set(table.players, names);
  return {
    ...seatingOf(table),
    ...publicPhase(table),
    names,
    moment: momentOf(table),
    hasWaited: outagesInStage(table) > 0,
  };
}

function publicPhase(table: Table): PublicPhase {
  switch (table.phase) {
    case 'lobby': {
      const { hostIdleAt, nightMs, hasJustRemoved } = table;
      return { phase: 'lobby', hostIdleAt, nightMs, hasJustRemoved };
    }
    case 'deal':
      return { phase: 'deal', away: table.away ?? [], ...waitingOf(table) };
    case 'night':
      return { phase: 'night', ...nightProgress(table), told: toldAt(table) };
    case 'day': {
      const { lines, extensions } = table;
      const { endsAt } = table.timer;
      const impatient = table.impatient.length;
      return { phase: 'day', lines, endsAt, extensions, impatient, majority: majorityOf(table), ...byDay(table) };
    }
    case 'vote':
      return { phase: 'vote', open: table.open, ...waitingOf(table), ...byDay(table) };
    case 'result': {
      const { board, beat = null } = table;
      return { phase: 'result', played: playedGame(table), board, beat, sittingOut: beat ? [] : sittingOut(table) };
    }
    case 'narrating':
      return { phase: 'narrating', ...narratingStage(table) };
    case 'closed':
      return { phase: 'closed', closing: table.closing };
  }
}

function byDay(table: DayTable | VoteTable): ByDay {
  return { board: table.board, signs: dawnSigns(cardsOf(table).night), told: toldAt(table) };
}

function waitingOf(table: DealTable | VoteTable): Waiting {
  return { waiting: awaitedSeats(table), isOverdue: isOverdue(table), endsAt: table.timer.endsAt };
}

function sittingOut(table: ResultTable): SittingOut[] {
  return nextSeats(table).queue.flatMap(({ id }, index) => {
    const seat = seatOf(table, id);
    return seat === null ? [] : { seat, wasIdle: table.idle.includes(seat), place: index + 1 };
  });
}

function nightProgress(night: AnyNight): NightProgress {
  const { hour, call } = currentStep(night);
  const countIn = (steps: Script): number => callsIn(steps.filter((step) => !takesNoTime(step))).length;
  return {
    hour: hour === 'dawn' ? 'night' : hour,
    calling: call !== null,
    called: countIn(night.script.slice(0, night.position + 1)),
    calls: countIn(night.script),
    held: night.timer.kind === 'paused',
    lines: night.lines,
    endsAt: night.timer.endsAt,
  };
}

function narratingStage(table: NarratingTable): NarratingStage {
  if (table.stage === 'night')
    return { stage: 'night', ...nightProgress(table), skip: maySkip(table) ? table.said : null, asked: askedAt(table) };
  const spoken = { lines: table.lines, endsAt: table.timer.endsAt, announced: table.announced };
  return table.stage === 'day'
    ? { ...spoken, stage: 'day', extensions: table.extensions }
    : { ...spoken, stage: table.stage };
}
