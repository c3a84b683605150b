import { withLastMinute } from './day/length.js';
import { deadlineOfDay, goOnTalking, passDayTime } from './day/day.js';
import { nightfallIfReady, resumeDeal } from './deal.js';
import { beginResult, close, nextBeat, skipToWinners } from './ending.js';
import type { Happening, Input } from './input.js';
import { isAwaiting, isOverdue, overdueAt, withActivePlayer } from './idlers.js';
import { deadlineOfLobby, upToDate, withActiveHost } from './lobby/lobby.js';
import { makeMove } from './moves.js';
import { beginNight, endCue, resumeNight } from './night/night.js';
import { afterOutage, giveUp, MOST_OUTAGES_IN_A_STAGE, outagesInStage } from './time/outage.js';
import { endPause, keepPause } from './time/pause.js';
import { finish } from './real-cards/count.js';
import { noticeVoice } from './real-cards/lost-voice.js';
import { leftServer } from './lobby/seats.js';
import { isDay, isNight, isPaused, type ResultTable, type RunningTable, type Table } from './state.js';
import { awaitsShowing, dueAt, shownAt, timerUntil } from './time/timer.js';
import { LOBBY_IDLE_MS } from './time/durations.js';
import { become, type Advance, type Context, type Transition } from './transition.js';
import { followHost, noteVoice, rejoinVoice } from './voice/channel.js';
import { openVote } from './vote/vote.js';

/** A game's whole life, one input at a time. An input that changes nothing gives the same table back. */
export function step(table: Table, input: Input, context: Context): Transition {
  const next = 'move' in input ? makeMove(table, input.by, input.move, context) : happen(table, input, context);
  if ('refusal' in next || next.table === table) return next;
  if (next.table.phase !== 'lobby') {
    const isInGame = 'move' in input && table.phase !== 'lobby' && table.phase !== 'result';
    return isInGame ? { ...next, table: withActivePlayer(next.table, input.by) } : next;
  }
  const heardFromHost = 'move' in input ? input.by === table.hostId : ['resume', 'outage-over'].includes(input.type);
  return become(upToDate(next.table, heardFromHost || next.table.hostId !== table.hostId, context), ...next.effects);
}

/** When the table next wants a tick. A game has one until it is over, so it always ends. */
export function deadlineOf(table: Table): number | null {
  if (!('timer' in table)) return table.phase === 'result' ? (table.beat?.endsAt ?? null) : null;
  if (table.phase === 'lobby') return deadlineOfLobby(table);
  if (isAwaiting(table)) return overdueAt(table) ?? dueAt(table.timer);
  return isDay(table) && table.timer.kind === 'running' ? deadlineOfDay(table) : dueAt(table.timer);
}

/** Names what the table asks of the players now. It comes back in `shown` once Discord has it. */
export function momentOf(table: Table): string {
  // What follows a pause or an outage is a new moment, even if the break was too short to be shown.
  const breaks = table.pauses.takenBy.length + outagesInStage(table);
  const pause =
    'timer' in table ? `${breaks > 0 ? ` #${breaks}` : ''}${table.timer.kind === 'paused' ? ' paused' : ''}` : '';
  if (table.phase === 'narrating') return `narrating ${table.said}${pause}`;
  if (table.phase === 'result' && table.beat) return `result ${table.beat.about}`;
  if (table.phase === 'night') return `night ${table.position}${pause}`;
  return `${table.phase === 'vote' && !table.open ? 'count' : table.phase}${pause}`;
}

/**
 * Whether a move left every panel but its maker's as it was: it moved no card and no token, and the game did not go on.
 * Once players are overdue, panels name them.
 */
export function staysWithMover(before: Table, after: Table): boolean {
  return (
    'secrets' in before &&
    'secrets' in after &&
    before.phase !== 'day' &&
    !isOverdue(before) &&
    before.secrets === after.secrets &&
    momentOf(before) === momentOf(after)
  );
}

function happen(table: Table, happening: Happening, context: Context): Advance {
  if (happening.type === 'posted') {
    return become({ ...table, posted: { phase: happening.phase, messageId: happening.messageId } });
  }
  if (table.phase === 'result') return goOnTelling(table, happening, context);
  if (!('timer' in table)) return become(table);
  switch (happening.type) {
    case 'tick':
      return context.now < (deadlineOf(table) ?? Infinity) ? become(table) : expire(table, context);
    case 'shown':
      if (!awaitsShowing(table.timer) || happening.moment !== momentOf(table)) return become(table);
      return become({ ...table, timer: shownAt(table.timer, context.now) });
    case 'voice': {
      const heard = noteVoice(table, happening.voice);
      if (heard.table.phase === 'narrating') {
        const noticed = noticeVoice(heard.table, table.voice, context);
        return become(noticed.table, ...heard.effects, ...noticed.effects);
      }
      return heard.table.phase === 'deal' && heard.effects.length === 0
        ? nightfallIfReady(heard.table, context)
        : heard;
    }
    case 'host-active':
      return become(table.phase === 'lobby' ? withActiveHost(table, context) : table);
    case 'host-in-voice':
      return followHost(table, happening.channelId);
    case 'left-server':
      return leftServer(table, happening.userId, context);
    case 'close':
      return close(table, happening.closing);
    case 'resume': {
      const rejoined = rejoinVoice({ ...table, resumed: true, resumedIn: table.phase, panelsSince: context.now });
      const resumed = resume(rejoined.table, context);
      return become(resumed.table, ...rejoined.effects, ...resumed.effects);
    }
    case 'outage-over':
      return outagesInStage(table) < MOST_OUTAGES_IN_A_STAGE ? resume(afterOutage(table), context) : giveUp(table);
    case 'give-up':
      return giveUp(table);
  }
}

/** The result is saved already, so whatever gets in the way of telling it just brings the winners sooner. */
function goOnTelling(table: ResultTable, happening: Happening, context: Context): Advance {
  const { beat } = table;
  if (!beat) return become(table);
  switch (happening.type) {
    case 'shown':
      if (beat.endsAt !== null || happening.moment !== momentOf(table)) return become(table);
      return become({ ...table, beat: { ...beat, endsAt: context.now + beat.lengthMs } });
    case 'tick':
      return context.now < (beat.endsAt ?? Infinity) ? become(table) : nextBeat(table, context);
    case 'resume':
    case 'give-up':
      return skipToWinners(table);
    default:
      return become(table);
  }
}

function expire(table: RunningTable, context: Context): Advance {
  if (table.timer.kind === 'paused') return endPause(table, context);
  if (awaitsShowing(table.timer)) return giveUp(table);
  if (isAwaiting(table) && context.now < table.timer.endsAt) return become({ ...table, overdueAtLeftMs: null });
  if (isNight(table)) return endCue(table, context);
  if (isDay(table)) return passDayTime(table, context);
  switch (table.phase) {
    case 'lobby':
      return context.now < table.timer.endsAt
        ? become({ ...table, hostIdleAt: null })
        : close(table, { reason: 'idle' });
    case 'deal':
      return beginNight(table, context);
    case 'vote':
      return table.open ? beginResult(table, context) : openVote(table, context);
    case 'narrating':
      return table.stage === 'count' ? finish(table, context) : close(table, { reason: 'idle' });
  }
}

/** What a restart or an outage cut short is given again. */
function resume(table: RunningTable, context: Context): Advance {
  if (isPaused(table)) return keepPause(table, context);
  if (isNight(table)) return resumeNight(table, context);
  if (isDay(table)) return goOnTalking(withLastMinute(table, context), context);
  switch (table.phase) {
    case 'lobby':
      return become({ ...table, timer: timerUntil(context.now + LOBBY_IDLE_MS) });
    case 'deal':
      return resumeDeal(table, context);
    case 'vote':
      return openVote(table, context);
    case 'narrating':
      if (table.stage === 'over') return finish(table, context);
      // A count that was cut gives way to a last minute, like a day that ran out meanwhile.
      return become(withLastMinute({ ...table, stage: 'day', lines: [], warnings: [], extensions: 0 }, context));
  }
}
