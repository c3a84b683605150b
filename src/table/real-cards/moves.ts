import { realCardsFaults, realPlayersFor } from '../../rules/deck/real-cards.js';
import { maySkip, repeatedCue } from '../../script/cues.js';
import { extendDay } from '../day/length.js';
import type { Move } from '../input.js';
import { arrange, changed, lobbyOf, reseated } from '../lobby/lobby.js';
import { beginNight, endCue, giveCue } from '../night/night.js';
import { askToResume, pause } from '../time/pause.js';
import { isPaused, seatingOf, type LobbyTable, type NarratingTable, type RealCards } from '../state.js';
import { become, refuse, type Advance, type Context, type Transition } from '../transition.js';
import { forgetKick, inviteVoice } from '../voice/channel.js';
import { announcedAt, takeAnswer } from './answers.js';
import { count } from './count.js';

/** The host's moves in a lobby for real cards. The deck and the options are set as in any lobby. */
export function layOut(lobby: LobbyTable, cards: RealCards, move: Move, context: Context): Transition {
  const setting = (change: Partial<RealCards>): LobbyTable => ({ ...lobby, realCards: { ...cards, ...change } });
  switch (move.type) {
    case 'start':
      return start(lobby, cards, move.voiceChannelId, context);
    case 'set-players':
      return become(reseated(setting({ players: move.players }), {}, context));
    case 'set-nudge':
      return become(changed(setting({ nudge: move.nudge }), {}, context));
    case 'choose-deck': {
      const { choice } = move;
      return arrange(
        typeof choice === 'string' ? lobby : setting({ players: realPlayersFor(choice.cards) }),
        move,
        context,
      );
    }
    case 'add-cards':
    case 'remove-cards':
    case 'set-options':
      return arrange(lobby, move, context);
    default:
      return refuse('too-late');
  }
}

/** The host's moves from nightfall on. */
export function control(table: NarratingTable, cards: RealCards, move: Move, context: Context): Transition {
  if (move.type === 'answer') return takeAnswer(table, move);
  if (move.type === 'unpause') return askToResume(table, table.hostId, true, context);
  if (isPaused(table)) return refuse('paused');
  if (move.type === 'pause' && (table.stage === 'night' || table.stage === 'day'))
    return pause(table, table.hostId, context);
  // While the night waits for the voice, these would set it going unheard.
  if (table.timer.kind === 'paused') return refuse('too-late');
  if (table.stage === 'night' && move.type === 'repeat')
    return cuttingIn(giveCue(table, repeatedCue(table, announcedAt(table)), context));
  if (table.stage === 'night' && move.type === 'skip') {
    return move.seen === table.said && maySkip(table) ? cuttingIn(endCue(table, context)) : refuse('already-done');
  }
  if (table.stage === 'day' && move.type === 'call-vote') return cuttingIn(count(table, context));
  if (table.stage === 'day' && move.type === 'extend') return extendDay(table, move.seen, context);
  if (table.stage === 'over' && move.type === 'start')
    return start(forgetKick(table), cards, move.voiceChannelId, context);
  if (table.stage === 'over' && move.type === 'lay-out') {
    const lobby = lobbyOf({ ...seatingOf(forgetKick(table)), resumedIn: null, nightCalls: undefined }, context);
    return inviteVoice(lobby, table.voice.channelId);
  }
  return refuse('too-late');
}

/** Stops whatever the voice is saying first. */
const cuttingIn = ({ table, effects }: Advance): Advance => become(table, { type: 'hush' }, ...effects);

function start(
  table: LobbyTable | NarratingTable,
  cards: RealCards,
  voiceChannelId: string | null,
  context: Context,
): Transition {
  const faults = realCardsFaults(table, cards.players);
  if (faults.length > 0) return { refusal: { kind: 'bad-deck', faults } };
  const invited = inviteVoice(table, voiceChannelId);
  const begun = beginNight(invited.table, context);
  return become(begun.table, ...invited.effects, ...begun.effects);
}
