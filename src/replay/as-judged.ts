import type { Verdict } from '../rules/vote/outcome.js';
import type { Seat } from '../rules/places.js';
import type { GameRecord, PlayedGame } from '../rules/record/record.js';
import type { RoleId } from '../rules/roles/registry.js';
import { RecordFault } from './fault.js';
import { replayRecord } from './replay.js';

/** A record, with what the release that played it made of it. */
export interface JudgedGame {
  readonly record: GameRecord;
  readonly verdict: Verdict;
  readonly seats: readonly { readonly role: RoleId; readonly won: boolean }[];
  /** Null for a game from release 1.1.0 or before. */
  readonly dead: readonly Seat[] | null;
}

/** The game played again. Null if today's rules refuse its record, or would end it otherwise than it ended. */
export function replayAsJudged({ record, verdict, seats, dead }: JudgedGame): PlayedGame | null {
  try {
    const played = replayRecord(record);
    const { outcome } = played;
    const agrees =
      outcome.verdict === verdict &&
      (dead === null || dead.join() === outcome.dead.join()) &&
      seats.every(({ role, won }, seat) => role === outcome.roles[seat] && won === outcome.winners.includes(seat));
    return agrees ? played : null;
  } catch (error) {
    if (error instanceof RecordFault) return null;
    throw error;
  }
}
