import type { Coaching } from '../../rules/day/coaching.js';
import type { Seat } from '../../rules/places.js';
import type { GameRecord } from '../../rules/record/record.js';

/** Reads finished games, on a thread that no running game waits for. */
export interface Coach {
  read(record: GameRecord, advised: readonly Seat[]): Promise<Coaching>;
  close(): Promise<void>;
}
