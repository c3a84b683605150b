// How a game ends. A result is settled and saved at once, and then told in beats: the votes, the dead, the winners.
import type { Line } from '../i18n/spoken.js';
import { SECOND } from '../lib/time.js';
import { at } from '../rules/places.js';
import type { Outcome } from '../rules/vote/outcome.js';
import { playedGame } from './night/cards.js';
import {
  dealtPart,
  seatingOf,
  type Beat,
  type Closing,
  type ResultTable,
  type Seating,
  type VoteTable,
} from './state.js';
import { become, type Advance, type Context } from './transition.js';
import { speakingMs } from './voice/speaking.js';

/** Time to read a beat, however little is said. */
const SHORTEST_BEAT_MS = 3 * SECOND;

export function beginResult(table: VoteTable, context: Context): Advance {
  const { secrets, board, ballots } = table;
  if (ballots.every((ballot) => !ballot)) return close(table, { reason: 'no-votes', secrets });
  const result: ResultTable = {
    ...seatingOf(table),
    ...dealtPart(table),
    phase: 'result',
    board,
    ballots,
    finishedAt: context.now,
  };
  return tell(result, 'votes', [votesLine(playedGame(result).outcome)], context);
}

function votesLine({ deaths, tally }: Outcome): Line {
  const [first, second] = deaths.filter(({ cause }) => cause === 'vote');
  if (!first) return 'ending.no-deaths';
  return second ? 'ending.several' : (`ending.votes-${at(tally, first.seat)}` as Line);
}

function tell(table: ResultTable, about: Beat['about'], lines: readonly Line[], context: Context): Advance {
  const lengthMs = Math.max(SHORTEST_BEAT_MS, speakingMs(table, lines, context));
  return become({ ...table, beat: { about, lines, lengthMs, endsAt: null } }, { type: 'say', lines });
}

export function nextBeat(table: ResultTable, context: Context): Advance {
  const { deaths, roles } = playedGame(table).outcome;
  const lines = deaths.map(({ seat }) => `dead.${at(roles, seat)}` as const);
  return table.beat?.about === 'votes' && lines.length > 0 ? tell(table, 'dead', lines, context) : tellWinners(table);
}

export function skipToWinners(table: ResultTable): Advance {
  const told = tellWinners(table);
  return become(told.table, { type: 'hush' }, ...told.effects);
}

function tellWinners(table: ResultTable): Advance {
  const lines = playedGame(table).outcome.verdicts.map((verdict) => `outcome.${verdict}` as const);
  return become({ ...table, beat: undefined }, { type: 'say', lines }, { type: 'release-voice' });
}

export function close(table: Seating, closing: Closing): Advance {
  return become({ ...seatingOf(table), phase: 'closed', closing }, { type: 'release-voice' });
}
