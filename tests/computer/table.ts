import type { Belief } from '../../src/computer/reasoning/belief.js';
import { moodOf } from '../../src/computer/voting/target.js';
import type { Claim } from '../../src/rules/day/claims.js';
import { knowledgeOf, type Knowledge } from '../../src/rules/day/knowledge.js';
import type { Night } from '../../src/rules/night/night.js';
import { truthIn } from '../../src/computer/reasoning/truth.js';
import { replayRecord } from '../../src/replay/replay.js';
import type { GameRecord } from '../../src/rules/record/record.js';
import { record } from '../rules/scene.js';

export const SEEDS = [1, 2, 3, 4];

export function knowledgeAt(night: Night, seat: number, board?: Partial<Knowledge['board']>): Knowledge {
  const empty = night.setup.seats.map(() => null);
  return knowledgeOf(night, seat, { claims: empty, suspicions: empty, ...board });
}

/** A day on which everyone tells the truth, but for the seats given other claims (or null, for silence). */
export function day(
  deal: string,
  choices: string[],
  said: Record<number, Claim | null> = {},
  luck: Pick<GameRecord, 'draws' | 'announced'> = {},
) {
  const { night } = replayRecord({ ...record(deal, choices), ...luck });
  const claims = night.setup.seats.map((seat) => (seat in said ? said[seat]! : truthIn(night, seat)));
  return {
    night,
    seat: (seat: number, suspicions: (number | null)[] = claims.map(() => null)) =>
      knowledgeAt(night, seat, { claims, suspicions }),
  };
}

export const monsterOdds = (belief: Belief, seat: number) =>
  moodOf(belief, [...belief[0]!.roles.keys()]).monsterOdds[seat]!;

export const plain = (role: Claim['role']): Claim => ({ role, deeds: [] });

/** For a day on which nobody claims. */
export const SILENT: Record<number, null> = Object.fromEntries(Array(10).fill(null).entries());
