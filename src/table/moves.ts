import type { Seat } from '../rules/places.js';
import { moveOnBoard } from './day/board.js';
import { computerSpeaks, overhear } from './day/computer-talk.js';
import { extendDay } from './day/length.js';
import { callVote, keepTalking } from './day/day.js';
import { markReady } from './deal.js';
import { close, skipToWinners } from './ending.js';
import { isAwaiting, stopWaiting } from './idlers.js';
import type { Move } from './input.js';
import { arrange } from './lobby/lobby.js';
import { moveAtNight } from './night/moves.js';
import { anyoneMayPause, askToResume, pause } from './time/pause.js';
import { isDeserted } from './real-cards/deserted.js';
import { control, layOut } from './real-cards/moves.js';
import { forget, readmit, removePlayer } from './lobby/removals.js';
import { handOver, join, leave, shuffleSeats, takeOver } from './lobby/seats.js';
import { isPaused, seatOf, type RunningTable, type Table } from './state.js';
import { refuse, type Context, type Transition } from './transition.js';
import { castVote } from './vote/vote.js';

/** They would move a card, the clock or the voice. */
const NOT_WHILE_PAUSED: readonly Move['type'][] = [
  'pick',
  'choose',
  'speak',
  'call-vote',
  'extend',
  'vote',
  'stop-waiting',
];
/** In place of the id of a manager who is not playing, which the game has no need to store. */
const A_MANAGER = 'manager';
const ABOUT_A_PLAYER = { 'remove-player': removePlayer, readmit, 'hand-over': handOver } as const;

/** Decides who may make a move, and in which phase. */
export function makeMove(table: Table, by: string, move: Move, context: Context): Transition {
  const hosts = by === table.hostId || move.manager === true;
  if (move.type === 'skip-ending' && table.phase === 'result' && table.beat)
    return hosts ? skipToWinners(table) : refuse('not-host');
  if (!('timer' in table)) return refuse('too-late');
  if (move.type === 'forget') return forget(table, by, context);
  const seat = seatOf(table, by);
  if (move.type === 'stop')
    return hosts || isDeserted(table, context) ? close(table, { reason: 'stopped' }) : refuse('cannot-stop');
  const { realCards } = table;
  if (realCards && !hosts) return refuse('not-host');
  if (realCards && table.phase === 'lobby') return layOut(table, realCards, move, context);
  if (realCards && table.phase === 'narrating') return control(table, realCards, move, context);
  if (move.type === 'join') return join(table, move.player, move.manager === true, context);
  if (move.type === 'leave') return leave(table, by, context);
  if (seat === null && !hosts) return refuse('not-seated');
  if (isPaused(table) && NOT_WHILE_PAUSED.includes(move.type)) return refuse('paused');
  const made = runTable(table, seat === null ? A_MANAGER : by, hosts, move, context);
  if (made) return made;
  return seat === null ? refuse('not-seated') : (play(table, seat, by, move, context) ?? refuse('too-late'));
}

/** The moves that a manager can make without a seat. Null for any other. */
function runTable(table: RunningTable, by: string, hosts: boolean, move: Move, context: Context): Transition | null {
  switch (move.type) {
    case 'start':
    case 'choose-deck':
    case 'add-cards':
    case 'remove-cards':
    case 'add-computer':
    case 'teach':
    case 'set-options':
      if (table.phase !== 'lobby') return refuse('too-late');
      return hosts ? arrange(table, move, context) : refuse('not-host');
    case 'remove-player':
    case 'readmit':
    case 'hand-over':
      if (table.phase !== 'lobby') return refuse('too-late');
      if (!hosts) return refuse('not-host');
      return ABOUT_A_PLAYER[move.type](table, move.playerId, context);
    case 'shuffle-seats':
      if (table.phase !== 'lobby') return refuse('too-late');
      return hosts ? shuffleSeats(table, context) : refuse('not-host');
    case 'stop-waiting':
      return isAwaiting(table) ? stopWaiting(table, seatOf(table, by), hosts, context) : refuse('too-late');
    case 'extend':
      if (table.phase !== 'day') return refuse('too-late');
      return hosts ? extendDay(table, move.seen, context) : refuse('not-host');
    case 'pause':
      if (table.phase === 'lobby') return refuse('illegal');
      return hosts || anyoneMayPause(table) ? pause(table, by, context) : refuse('host-pauses');
    case 'unpause':
      return askToResume(table, by, hosts, context);
    default:
      return null;
  }
}

/** Null for a move that belongs to another phase. */
function play(table: RunningTable, seat: Seat, id: string, move: Move, context: Context): Transition | null {
  switch (move.type) {
    case 'take-over':
      return table.phase === 'lobby' ? takeOver(table, id, context) : null;
    case 'ready':
      return table.phase === 'deal' ? markReady(table, seat, context) : null;
    case 'pick':
    case 'choose':
    case 'unpick':
    case 'focus':
    case 'knock':
      return table.phase === 'night' ? moveAtNight(table, seat, move) : null;
    case 'draft-claim':
    case 'tell':
    case 'pin':
    case 'withdraw-claim':
    case 'suspect':
      return table.phase === 'day' ? overhear(table, seat, moveOnBoard(table, seat, move), context) : null;
    case 'speak':
      return table.phase === 'day' ? computerSpeaks(table, seat, move, context) : null;
    case 'call-vote':
      return table.phase === 'day' ? callVote(table, seat, context) : null;
    case 'keep-talking':
      return table.phase === 'day' ? keepTalking(table, seat) : null;
    case 'vote':
      return table.phase === 'vote' ? castVote(table, seat, move.ballot, context) : null;
    default:
      return null;
  }
}
