import type { BoardMove } from '../rules/day/board.js';
import type { Stand } from '../rules/day/knowledge.js';
import type { StoryReply } from '../rules/day/claims.js';
import type { Deck } from '../rules/deck/deck.js';
import type { Seat, Target } from '../rules/places.js';
import type { PresetId } from '../rules/deck/presets.js';
import type { Answer } from '../rules/night/question.js';
import type { RoleId } from '../rules/roles/registry.js';
import type { Ballot } from '../rules/vote/ballot.js';
import type { VoiceStatus } from './voice/status.js';
import type { GameOptions } from './options.js';
import type { Closing, Phase, Player } from './state.js';

export type DeckChoice = PresetId | 'default' | { readonly name: string; readonly cards: Deck };

export type DeckMove =
  | { readonly type: 'choose-deck'; readonly choice: DeckChoice }
  | { readonly type: 'add-cards' | 'remove-cards'; readonly roles: readonly RoleId[] };

export type HostMove =
  | { readonly type: 'start'; readonly voiceChannelId: string | null; readonly away?: readonly string[] }
  | DeckMove
  /** `seen` is how many there were on the button that was pressed, so that a double click adds one. */
  | { readonly type: 'add-computer'; readonly seen: number }
  | { readonly type: 'teach'; readonly on: boolean }
  | { readonly type: 'set-options'; readonly change: Partial<GameOptions> };

export type NightMove =
  | { readonly type: 'pick'; readonly key: string; readonly target: Target }
  | { readonly type: 'choose'; readonly key: string; readonly answer: Answer }
  | { readonly type: 'unpick' }
  | { readonly type: 'focus'; readonly key: string }
  | { readonly type: 'knock' };

export type DayMove =
  | { readonly type: 'draft-claim'; readonly role: RoleId }
  | { readonly type: 'tell'; readonly step: number; readonly reply: StoryReply }
  | { readonly type: 'withdraw-claim' }
  /** Puts a role's token on another player. Null takes it off. */
  | { readonly type: 'pin'; readonly target: Seat; readonly role: RoleId | null }
  | { readonly type: 'suspect'; readonly target: Stand | null };

/** `index` is among the answers on offer at that role's call. */
export interface AnswerMove {
  readonly type: 'answer';
  readonly announcer: string;
  readonly index: number;
}

export type RealCardsMove =
  | AnswerMove
  | { readonly type: 'set-players'; readonly players: number }
  | { readonly type: 'set-nudge'; readonly nudge: boolean }
  | { readonly type: 'repeat' | 'lay-out' }
  /** `seen` names what was being said, so that a double tap skips once. */
  | { readonly type: 'skip'; readonly seen: number };

/** Something a player does. It counts only once it is saved. Someone with Manage Server may do all that the host may. */
export type Move = Action & { readonly manager?: boolean };

type Action =
  | HostMove
  | NightMove
  | DayMove
  | RealCardsMove
  | ({ readonly type: 'speak' } & BoardMove)
  | { readonly type: 'join'; readonly player: Player }
  | { readonly type: 'remove-player' | 'readmit' | 'hand-over'; readonly playerId: string }
  | { readonly type: 'take-over' | 'shuffle-seats' | 'stop-waiting' }
  /** No control makes this one. It takes someone who asks to be forgotten out of the queue, or off the removed. */
  | { readonly type: 'forget' }
  | { readonly type: 'leave' | 'ready' | 'call-vote' | 'keep-talking' | 'skip-ending' }
  | { readonly type: 'extend'; readonly seen: number }
  | { readonly type: 'vote'; readonly ballot: Ballot }
  | { readonly type: 'pause' | 'unpause' | 'stop' };

/** Something that happens to a game, and that it cannot refuse. */
export type Happening =
  | { readonly type: 'tick' | 'host-active' }
  /** The game goes on after a restart or an outage, or has waited too long for that. */
  | { readonly type: 'resume' | 'outage-over' | 'give-up' }
  | { readonly type: 'shown'; readonly moment: string }
  | { readonly type: 'posted'; readonly phase: Phase; readonly messageId: string }
  | { readonly type: 'voice'; readonly voice: VoiceStatus }
  | { readonly type: 'host-in-voice'; readonly channelId: string }
  | { readonly type: 'left-server'; readonly userId: string }
  | { readonly type: 'close'; readonly closing: Closing };

export type Input = { readonly by: string; readonly move: Move } | Happening;
