import type { DraftFault } from '../rules/deck/source.js';
import type { Seat } from '../rules/places.js';
import type { Answer } from '../rules/night/question.js';
import type { Random } from '../rules/random.js';
import type { Line } from '../i18n/spoken.js';
import type { Table } from './state.js';

/** All that a step knows of the world. */
export interface Context {
  readonly now: number;
  readonly random: Random;
  readonly speechMs: (line: Line) => number;
}

export type ComputerTask =
  | { readonly type: 'computer-acts'; readonly seat: Seat }
  | { readonly type: 'computer-speaks'; readonly seat: Seat; readonly round: number }
  | { readonly type: 'computer-votes'; readonly seat: Seat };

export type Effect =
  | { readonly type: 'attend'; readonly channelId: string }
  | { readonly type: 'say'; readonly lines: readonly Line[] }
  | { readonly type: 'hush' | 'release-voice' }
  | { readonly type: 'send-card'; readonly seat: Seat }
  | ComputerTask;

export const isComputerTask = (effect: Effect): effect is ComputerTask => effect.type.startsWith('computer-');

export type PlainRefusal =
  | 'too-late'
  | 'too-early'
  | 'not-seated'
  | 'not-host'
  | 'cannot-stop'
  | 'already-seated'
  | 'already-queued'
  | 'queue-full'
  | 'removed'
  | 'awaited'
  | 'not-overdue'
  | 'host-pauses'
  | 'nothing-to-leave'
  | 'table-gone'
  | 'not-your-table'
  | 'table-full'
  | 'too-few-players'
  | 'already-done'
  | 'illegal'
  | 'self-vote'
  | 'day-too-long'
  | 'computers-speaking'
  | 'asked-to-vote'
  | 'paused'
  | 'asked-to-resume'
  | 'no-pauses-left'
  | 'no-pause-time'
  | 'not-saved'
  | 'other-table'
  | 'overloaded'
  | 'too-many-games'
  | 'too-many-tables';

export type Refusal =
  | { readonly kind: PlainRefusal }
  | { readonly kind: 'bad-deck'; readonly faults: readonly DraftFault[] }
  | { readonly kind: 'stands'; readonly answer: Answer }
  | {
      readonly kind: 'seated-elsewhere' | 'playing-elsewhere' | 'narrating-elsewhere' | 'channel-taken';
      readonly channelId: string;
    };

export interface Advance<T extends Table = Table> {
  readonly table: T;
  readonly effects: readonly Effect[];
}

export type Transition = Advance | { readonly refusal: Refusal };

export const become = <T extends Table>(table: T, ...effects: Effect[]): Advance<T> => ({ table, effects });
export const refuse = (kind: PlainRefusal): Transition => ({ refusal: { kind } });
export const stands = (answer: Answer): Transition => ({ refusal: { kind: 'stands', answer } });
