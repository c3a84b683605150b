import type { Board } from '../../rules/day/knowledge.js';
import { dawnSigns, type DawnSigns } from '../../rules/night/night.js';
import type { Seat } from '../../rules/places.js';
import type { PlayedGame } from '../../rules/record/record.js';
import { currentStep, maySkip } from '../../script/cues.js';
import { callsIn, takesNoTime, type Script } from '../../script/script.js';
import { cardsOf, playedGame } from '../night/cards.js';
import type { Line } from '../../i18n/spoken.js';
import { readableNames } from './names.js';
import { outagesInStage } from '../time/outage.js';
import {
  majorityOf,
  seatingOf,
  seatsWhere,
  type AnyNight,
  type Beat,
  type Closing,
  type LobbyTable,
  type NarratingTable,
  type Player,
  type Seating,
  type Table,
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

type NarratingStage =
  /** `skip` is what a press of Skip must quote, or null where there is nothing to skip. */
  | (NightProgress & { readonly stage: 'night'; readonly skip: number | null })
  | (Spoken & { readonly stage: 'day'; readonly extensions: number })
  | (Spoken & { readonly stage: 'count' | 'over' });

export type PublicPhase =
  | Pick<LobbyTable, 'phase' | 'hostIdleAt' | 'nightMs' | 'removed'>
  | {
      readonly phase: 'deal';
      readonly waiting: readonly Seat[];
      readonly away: readonly string[];
      readonly endsAt: number;
    }
  | (NightProgress & { readonly phase: 'night' })
  | {
      readonly phase: 'day';
      readonly lines: readonly Line[];
      readonly endsAt: number;
      readonly extensions: number;
      readonly impatient: number;
      readonly majority: number;
      readonly board: Board;
      readonly signs: DawnSigns;
    }
  | {
      readonly phase: 'vote';
      readonly open: boolean;
      readonly waiting: readonly Seat[];
      readonly endsAt: number;
      readonly board: Board;
      readonly signs: DawnSigns;
    }
  | {
      readonly phase: 'result';
      readonly played: PlayedGame;
      readonly board: Board;
      /** While there is one, only what it tells may be shown. */
      readonly beat: Beat | null;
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
    case 'lobby':
      return { phase: 'lobby', hostIdleAt: table.hostIdleAt, nightMs: table.nightMs, removed: table.removed };
    case 'deal':
      return {
        phase: 'deal',
        away: table.away ?? [],
        waiting: seatsWhere(table, (_, seat) => !table.ready.includes(seat)),
        endsAt: table.timer.endsAt,
      };
    case 'night':
      return { phase: 'night', ...nightProgress(table) };
    case 'day': {
      const { lines, extensions, board } = table;
      const { endsAt } = table.timer;
      const signs = dawnSigns(cardsOf(table).night);
      const impatient = table.impatient.length;
      return { phase: 'day', lines, endsAt, extensions, impatient, majority: majorityOf(table), board, signs };
    }
    case 'vote': {
      const { open, board, timer } = table;
      const waiting = seatsWhere(table, (_, seat) => !table.ballots[seat]);
      return { phase: 'vote', open, waiting, endsAt: timer.endsAt, board, signs: dawnSigns(cardsOf(table).night) };
    }
    case 'result':
      return { phase: 'result', played: playedGame(table), board: table.board, beat: table.beat ?? null };
    case 'narrating':
      return { phase: 'narrating', ...narratingStage(table) };
    case 'closed':
      return { phase: 'closed', closing: table.closing };
  }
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
    return { stage: 'night', ...nightProgress(table), skip: maySkip(table) ? table.said : null };
  const spoken = { lines: table.lines, endsAt: table.timer.endsAt };
  return table.stage === 'day'
    ? { ...spoken, stage: 'day', extensions: table.extensions }
    : { ...spoken, stage: table.stage };
}
