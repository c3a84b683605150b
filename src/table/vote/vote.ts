import type { Seat } from '../../rules/places.js';
import type { Ballot } from '../../rules/vote/ballot.js';
import { isAnother } from '../day/board.js';
import { beginResult } from '../ending.js';
import { speakingMs } from '../voice/speaking.js';
import { dealtPart, seatingOf, seatsWhere, type DayTable, type VoteTable } from '../state.js';
import { timerToAnswer, timerUntil } from '../time/timer.js';
import { FAIR_TIME_MS, VOTE_MS } from '../time/durations.js';
import { become, refuse, stands, type Advance, type Context, type Effect, type Transition } from '../transition.js';

export function beginVote(day: DayTable, context: Context): Advance {
  const vote: VoteTable = {
    ...seatingOf(day),
    ...dealtPart(day),
    phase: 'vote',
    board: day.board,
    open: false,
    timer: day.timer,
    overdueAtLeftMs: VOTE_MS - FAIR_TIME_MS,
    ballots: day.players.map(() => null),
  };
  return countDown(vote, context);
}

export function countDown(table: VoteTable, context: Context): Advance {
  const timer = timerUntil(context.now + speakingMs(table, ['vote'], context));
  return become({ ...table, timer }, { type: 'say', lines: ['vote'] });
}

export function openVote(table: VoteTable, context: Context): Advance {
  const timer = timerToAnswer(context.now, VOTE_MS);
  return become({ ...table, open: true, timer, overdueAtLeftMs: VOTE_MS - FAIR_TIME_MS }, ...askComputers(table));
}

export function askComputers(table: VoteTable): Effect[] {
  const computers = seatsWhere(table, (player, seat) => player.computer && !table.ballots[seat]);
  return computers.map((seat) => ({ type: 'computer-votes', seat }));
}

export function castVote(table: VoteTable, seat: Seat, ballot: Ballot, context: Context): Transition {
  if (!table.open) return refuse('too-early');
  if (ballot.target === seat) return refuse('self-vote');
  if (!isAnother(table, seat, ballot.target)) return refuse('illegal');
  if (table.ballots[seat]?.target === ballot.target) return stands([ballot.target]);
  const next = { ...table, ballots: table.ballots.with(seat, ballot) };
  return next.ballots.includes(null) ? become(next) : beginResult(next, context);
}
