import type { CallId } from '../night/calls.js';
import type { Night } from '../night/night.js';
import { recordedDraws, type RecordedDraws } from './recorded-draws.js';
import type { Acting, Question } from '../night/question.js';
import type { VoteReason } from '../vote/ballot.js';
import type { Outcome } from '../vote/outcome.js';
import { isDirection, targetCode, type Direction, type Seat } from '../places.js';
import type { RecordedBoard } from './recorded-board.js';
import type { RoleId } from '../roles/registry.js';
import type { Artifact } from '../tokens/artifact.js';
import type { Votes } from '../vote/trial.js';

export interface RecordEntry {
  seat: Seat;
  as: Acting;
  targets?: string[];
  direction?: Direction;
  artifact?: Artifact;
}

/** A choice for which time ran out. `step` counts a role's choices in a row, from 0. */
export type Lapse = Pick<Question, 'seat' | 'as' | 'step'>;

/** The public format of docs/record-format.md. It only grows. */
export interface GameRecord extends RecordedBoard, RecordedDraws {
  readonly version: 1;
  readonly names?: readonly string[];
  readonly seats: readonly RoleId[];
  readonly center: readonly RoleId[];
  /** In the order in which they were made. */
  readonly calls?: readonly CallId[];
  readonly night: readonly RecordEntry[];
  readonly lapses?: readonly Lapse[];
  readonly votes: Votes;
  /** By seat: why a computer player voted as it did. */
  readonly voteReasons?: readonly (VoteReason | null)[];
  /** Written only when a werewolf who is alone had no look. */
  readonly loneWolf?: boolean;
}

/** A game worked out to its end: what a result, a replay and a picture are told from. */
export interface PlayedGame {
  readonly night: Night;
  readonly votes: Votes;
  readonly outcome: Outcome;
}

export function recordOf({ night, votes }: PlayedGame, names: readonly string[]): GameRecord {
  const { seats, center } = night.deal;
  const calls = night.setup.calls.map(({ id }) => id);
  const lapses = night.choices.flatMap(({ question: { seat, as, step }, lapsed }) =>
    lapsed ? { seat, as, step } : [],
  );
  const record: GameRecord = {
    version: 1,
    names,
    seats,
    center,
    calls,
    ...recordedDraws(night),
    night: entriesOf(night),
    ...(lapses.length > 0 && { lapses }),
    votes,
  };
  return night.setup.loneWolf ? record : { ...record, loneWolf: false };
}

function entriesOf(night: Night): RecordEntry[] {
  const entries: RecordEntry[] = [];
  const entryFor = (seat: Seat, as: Acting): RecordEntry => {
    const known = entries.find((entry) => entry.seat === seat && entry.as === as);
    const entry = known ?? { seat, as };
    if (!known) entries.push(entry);
    return entry;
  };
  for (const { question, answer } of night.choices) {
    for (const target of question.aloud ? [] : answer) {
      const entry = entryFor(question.seat, question.as);
      if (isDirection(target)) entry.direction = target;
      else (entry.targets ??= []).push(targetCode(target));
    }
  }
  for (const { seat, as, deed } of night.facts) {
    if (deed.kind !== 'placed' || deed.token !== 'artifact' || as === null) continue;
    entryFor(seat, as).artifact = night.faceAt(deed.target, 'artifact');
  }
  return entries;
}
