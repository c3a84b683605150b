// Runs in the background thread.
import { replayRecord } from '../../replay/replay.js';
import type { Coaching } from '../../rules/day/coaching.js';
import type { Seat } from '../../rules/places.js';
import type { GameRecord } from '../../rules/record/record.js';
import { boardIn } from '../../rules/record/recorded-board.js';
import { coach } from './coach.js';

export function read(record: GameRecord, advised: readonly Seat[]): Coaching {
  const { night } = replayRecord(record);
  return coach(night, boardIn(record, night.setup.seats), advised);
}
