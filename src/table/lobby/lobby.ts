import { COMPUTER_NAMES } from '../../i18n/computer-names.js';
import { draftFaults, type DeckSource } from '../../rules/deck/source.js';
import type { Deck } from '../../rules/deck/deck.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/places.js';
import { beginDeal } from '../deal.js';
import { changeDeck, deckFor } from './deck-draft.js';
import type { HostMove } from '../input.js';
import { COMPUTER_MARK } from '../views/names.js';
import { UNINVITED } from '../voice/status.js';
import type { GameOptions } from '../options.js';
import { withLesson, withoutLesson } from './lesson.js';
import { nightLengthMs } from './pace.js';
import type { Seats } from './queue.js';
import { NO_PAUSES, seatOf, type LobbyTable, type Player, type Seating } from '../state.js';
import { timerUntil } from '../time/timer.js';
import { HOST_IDLE_MS, LOBBY_IDLE_MS } from '../time/durations.js';
import { become, refuse, type Advance, type Context, type Transition } from '../transition.js';
import { inviteVoice, rejoinVoice } from '../voice/channel.js';

export interface Opening
  extends
    Pick<Seating, 'id' | 'guildId' | 'channelId' | 'eveningId' | 'hostId' | 'players' | 'options'>,
    Partial<Pick<Seating, 'queue' | 'removed' | 'serverSettings' | 'realCards'>> {
  readonly deckSource: DeckSource;
  /** Null to take it from its source. */
  readonly deck: Deck | null;
  readonly voiceChannelId: string | null;
}

export function openLobby({ voiceChannelId, deck, ...opening }: Opening, context: Context): Advance {
  const seating: Seating = {
    ...opening,
    options: { ...opening.options, atOnce: opening.options.atOnce && !opening.realCards },
    queue: opening.queue ?? [],
    removed: opening.removed ?? [],
    serverSettings: opening.serverSettings ?? {},
    deck: deckFor(opening.deckSource, deck, opening, context.random),
    voice: UNINVITED,
    posted: null,
    resumed: false,
    resumedIn: null,
    pauses: NO_PAUSES,
  };
  const { table, effects } = inviteVoice(lobbyOf(seating, context), voiceChannelId);
  return become(upToDate(table, true, context), ...effects);
}

export function lobbyOf(seating: Seating, { now }: Context): LobbyTable {
  const timer = timerUntil(now + LOBBY_IDLE_MS);
  return { ...seating, phase: 'lobby', hostIdleAt: null, nightMs: 0, hasJustRemoved: false, timer };
}

/** Follows every change to a lobby. */
export function upToDate(lobby: LobbyTable, hostIsThere: boolean, context: Context): LobbyTable {
  const hostIdleAt = hostIsThere ? context.now + HOST_IDLE_MS : lobby.hostIdleAt;
  return { ...lobby, hostIdleAt, nightMs: nightLengthMs(lobby, context) };
}

export function withActiveHost(lobby: LobbyTable, { now }: Context): LobbyTable {
  const hostIdleAt = now + HOST_IDLE_MS;
  return hostIdleAt === lobby.hostIdleAt ? lobby : { ...lobby, hostIdleAt, timer: timerUntil(now + LOBBY_IDLE_MS) };
}

/** Nobody needs to hear that a host who sits alone is idle. */
export function deadlineOfLobby({ timer, hostIdleAt, players }: LobbyTable): number {
  const hasCompany = players.filter((player) => !player.computer).length > 1;
  return hasCompany && hostIdleAt !== null ? Math.min(hostIdleAt, timer.endsAt) : timer.endsAt;
}

export function arrange(lobby: LobbyTable, move: HostMove, context: Context): Transition {
  switch (move.type) {
    case 'start':
      return start(lobby, move.voiceChannelId, move.away ?? [], context);
    case 'choose-deck':
    case 'add-cards':
    case 'remove-cards': {
      const draft = changeDeck(lobby, move, context.random);
      // The lesson explains only its own deck.
      return 'refusal' in draft ? draft : become(changed(lobby, { ...withoutLesson(lobby), ...draft }, context));
    }
    case 'teach':
      if (move.on === (lobby.lesson !== undefined)) return refuse('already-done');
      return become(
        reseated({ ...lobby, ...(move.on ? withLesson(lobby, context.random) : withoutLesson(lobby)) }, {}, context),
      );
    case 'add-computer':
      return addComputer(lobby, move.seen, context);
    case 'set-options':
      return setOptions(lobby, move.change, context);
  }
}

export function changed(lobby: LobbyTable, change: Partial<LobbyTable>, context: Context): LobbyTable {
  return { ...lobby, ...change, hasJustRemoved: false, timer: timerUntil(context.now + LOBBY_IDLE_MS) };
}

export function reseated(lobby: LobbyTable, seats: Partial<Seats>, context: Context): LobbyTable {
  const deck = deckFor(lobby.deckSource, lobby.deck, { ...lobby, ...seats }, context.random);
  return changed(lobby, { ...seats, deck }, context);
}

function setOptions(lobby: LobbyTable, change: Partial<GameOptions>, context: Context): Advance {
  const next = changed(lobby, { options: { ...lobby.options, ...change } }, context);
  // The other language or pack may have no recordings, or may be the one that has.
  const isNewVoice = (['language', 'voicePack'] as const).some((key) => next.options[key] !== lobby.options[key]);
  return isNewVoice ? rejoinVoice(next) : become(next);
}

function start(
  lobby: LobbyTable,
  voiceChannelId: string | null,
  away: readonly string[],
  context: Context,
): Transition {
  if (lobby.players.length < MIN_PLAYERS) return refuse('too-few-players');
  const faults = draftFaults(lobby, lobby.players.length);
  if (faults.length > 0) return { refusal: { kind: 'bad-deck', faults } };
  const invited = inviteVoice(lobby, voiceChannelId);
  const dealt = beginDeal(invited.table, away, context);
  return become(dealt.table, ...invited.effects, ...dealt.effects);
}

function addComputer(lobby: LobbyTable, seen: number, context: Context): Transition {
  if (seen !== lobby.players.filter((player) => player.computer).length) return refuse('already-done');
  const free = COMPUTER_NAMES.map((name) => computerPlayer(`${COMPUTER_MARK} ${name}`, lobby.options)).find(
    (player) => seatOf(lobby, player.id) === null,
  );
  if (!free || lobby.players.length >= MAX_PLAYERS) return refuse('table-full');
  return become(reseated(lobby, { players: [...lobby.players, free] }, context));
}

export function computerPlayer(name: string, { language }: Seating['options']): Player {
  return { id: `computer-${name.replace(/\W/g, '')}`, name, language, computer: true, wins: 0 };
}
