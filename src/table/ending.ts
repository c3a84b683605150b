import { playedGame } from './night/cards.js';
import { seatingOf, type Closing, type ResultTable, type Seating, type VoteTable } from './state.js';
import { become, type Advance, type Context } from './transition.js';

export function beginResult(table: VoteTable, context: Context): Advance {
  const { secrets, board, ballots } = table;
  if (ballots.every((ballot) => !ballot)) return close(table, { reason: 'no-votes', secrets });
  const result: ResultTable = {
    ...seatingOf(table),
    phase: 'result',
    secrets,
    board,
    ballots,
    finishedAt: context.now,
  };
  const { verdicts } = playedGame(result).outcome;
  return become(
    result,
    { type: 'say', lines: verdicts.map((verdict) => `outcome.${verdict}` as const) },
    { type: 'release-voice' },
  );
}

export function close(table: Seating, closing: Closing): Advance {
  return become({ ...seatingOf(table), phase: 'closed', closing }, { type: 'release-voice' });
}
