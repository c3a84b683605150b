import { z } from 'zod';
import { at } from '../../rules/places.js';
import { recordOf } from '../../rules/record/record.js';
import { recordedBoard } from '../../rules/record/recorded-board.js';
import { playedGame } from '../../table/night/cards.js';
import { readableNames } from '../../table/views/names.js';
import { DEFAULT_OPTIONS } from '../../table/options.js';
import { publicView } from '../../table/views/public-view.js';
import { peopleNamedBy } from '../../table/lobby/queue.js';
import { seatView } from '../../table/views/seat-view.js';
import { NO_PAUSES, type ClosedTable, type ResultTable, type Table } from '../../table/state.js';
import { deadlineOf } from '../../table/step.js';
import { LANGUAGES } from '../../i18n/language.js';
import type { FinishedGame, SavedGame } from '../ports/store.js';
import { STATE_VERSION, upgradedTable } from './upgrade.js';

/** `savedAt` is a date. `clockTime` is the same moment on the game's clock, which the table's times are on. */
export function savedGame(table: Table, savedAt: number, clockTime: number): SavedGame {
  return {
    id: table.id,
    guildId: table.guildId,
    channelId: table.channelId,
    userIds: peopleNamedBy(table).map(({ id }) => id),
    savedAt,
    state: JSON.stringify({ version: STATE_VERSION, clockTime, table }),
  };
}

/** Releases up to 1.1.0 saved a table's times as dates. */
export function clockTimeOf({ state, savedAt }: SavedGame): number {
  try {
    return z.object({ clockTime: z.number() }).parse(JSON.parse(state)).clockTime;
  } catch {
    return savedAt;
  }
}

export function finishedGame(table: ResultTable): FinishedGame {
  const { id, guildId, eveningId, finishedAt, options, deckSource, players } = table;
  const played = playedGame(table);
  const seats = players.map((player, seat) => {
    const role = at(played.outcome.roles, seat);
    return {
      userId: player.computer ? null : player.id,
      computer: player.computer,
      dealt: at(played.night.deal.seats, seat),
      role,
      team: at(played.outcome.sides, seat),
      won: played.outcome.winners.includes(seat),
    };
  });
  const voteReasons = table.ballots.map((ballot) => ballot?.reason ?? null);
  const record = {
    ...recordOf(played, readableNames(players)),
    ...(voteReasons.some(Boolean) && { voteReasons }),
    ...recordedBoard(table.board),
  };
  const { verdict, dead } = played.outcome;
  return { id, guildId, eveningId, finishedAt, verdict, dead, seats, record, options, deckSource };
}

const outline = z.object({
  id: z.string(),
  options: z.object({ language: z.enum(LANGUAGES) }),
  voice: z.object({ kind: z.string() }),
});
const savedTable = z.custom<Table>((table) => outline.safeParse(table).success);

/** Null for a state from which a view cannot be made. Damage that only shows later closes the game then. */
export function readTable(saved: SavedGame): Table | null {
  try {
    const table = savedTable.parse(upgradedTable(saved.state));
    if (table.phase !== 'lobby' && table.phase !== 'narrating' && table.phase !== 'closed')
      for (const seat of table.players.keys()) seatView(table, seat);
    const deadline = deadlineOf(table);
    const whole = publicView(table).phase === table.phase && (deadline === null || Number.isFinite(deadline));
    return whole && table.id === saved.id ? table : null;
  } catch {
    return null;
  }
}

/** What stands in for a damaged game, so that its channel is told. */
export function wreckOf({ id, guildId, channelId }: SavedGame): ClosedTable {
  return {
    id,
    guildId,
    channelId,
    eveningId: id,
    hostId: '',
    players: [],
    queue: [],
    removed: [],
    serverSettings: {},
    options: DEFAULT_OPTIONS,
    deck: [],
    deckSource: 'custom',
    voice: { kind: 'text', reason: 'failed', channelId: null },
    posted: null,
    resumed: true,
    resumedIn: null,
    pauses: NO_PAUSES,
    phase: 'closed',
    closing: { reason: 'fault' },
  };
}
