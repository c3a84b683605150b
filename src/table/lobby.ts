import { countOf, deckFaults, inWakeOrder, type Deck } from '../rules/deck.js';
import { CENTER_CARDS, MAX_PLAYERS, MIN_PLAYERS } from '../rules/places.js';
import { defaultPreset, fixedDeck, randomDeck } from '../rules/presets.js';
import type { Random } from '../rules/random.js';
import { ROLES, type RoleId } from '../rules/registry.js';
import { beginDeal } from './deal.js';
import type { DeckChoice, HostMove } from './input.js';
import { COMPUTER_MARK } from './names.js';
import type { GameOptions } from './options.js';
import { nightLengthMs } from './pace.js';
import type { Seats } from './queue.js';
import { NO_PAUSES, seatOf, type DeckSource, type LobbyTable, type Player, type Seating } from './state.js';
import { timerUntil } from './timer.js';
import { HOST_IDLE_MS, LOBBY_IDLE_MS } from './timing.js';
import { become, refuse, type Advance, type Context, type Transition } from './transition.js';
import { inviteVoice, rejoinVoice } from './voice-channel.js';

/** Room to add a card or two before taking others out. */
const LARGEST_DRAFT_DECK = MAX_PLAYERS + CENTER_CARDS + 5;
const COMPUTER_NAMES = ['Ada', 'Bento', 'Cora', 'Dino', 'Elis', 'Fred', 'Gaia', 'Hugo', 'Iris'];

export interface Opening
  extends
    Pick<Seating, 'id' | 'guildId' | 'channelId' | 'eveningId' | 'hostId' | 'players' | 'options'>,
    Partial<Pick<Seating, 'queue' | 'serverSettings'>> {
  readonly deckSource: DeckSource;
  /** Null to take it from its source. */
  readonly deck: Deck | null;
  readonly voiceChannelId: string | null;
}

export function openLobby({ voiceChannelId, deck, ...opening }: Opening, context: Context): Advance {
  const lobby: LobbyTable = {
    ...opening,
    queue: opening.queue ?? [],
    serverSettings: opening.serverSettings ?? {},
    hostIdleAt: null,
    nightMs: 0,
    removed: null,
    phase: 'lobby',
    deck: inWakeOrder(deckFor(opening.deckSource, deck, opening.players.length, context.random)),
    narration: { kind: 'text', reason: 'host-not-in-voice', channelId: null },
    posted: null,
    resumed: false,
    resumedIn: null,
    pauses: NO_PAUSES,
    timer: timerUntil(context.now + LOBBY_IDLE_MS),
  };
  const { table, effects } = inviteVoice(lobby, voiceChannelId);
  return become(upToDate(table, true, context), ...effects);
}

/** Follows every change to a lobby. */
export function upToDate(lobby: LobbyTable, hostIsThere: boolean, context: Context): LobbyTable {
  const hostIdleAt = hostIsThere ? context.now + HOST_IDLE_MS : lobby.hostIdleAt;
  return { ...lobby, hostIdleAt, nightMs: nightLengthMs(lobby, context) };
}

/** Nobody needs to hear that a host who sits alone is idle. */
export function deadlineOfLobby({ timer, hostIdleAt, players }: LobbyTable): number {
  const hasCompany = players.filter((player) => !player.computer).length > 1;
  return hasCompany && hostIdleAt !== null ? Math.min(hostIdleAt, timer.endsAt) : timer.endsAt;
}

/** The cards on the table stay if they suit the head count. A preset that starts at more players shows its smallest deck. */
function deckFor(source: DeckSource, current: Deck | null, heads: number, random: Random): Deck {
  const suited = deckFrom(source, heads, random);
  if (current && (!suited || suited.length === current.length)) return current;
  return suited ?? (heads < MAX_PLAYERS ? deckFor(source, null, heads + 1, random) : []);
}

/** Null where the source has no deck for that many. */
function deckFrom(source: DeckSource, heads: number, random: Random): Deck | null {
  const players = Math.max(heads, MIN_PLAYERS);
  if (source === 'custom') return null;
  if (source === 'random') return randomDeck(players, random);
  return fixedDeck(source === 'default' ? defaultPreset(players) : source, players);
}

export function arrange(lobby: LobbyTable, move: HostMove, context: Context): Transition {
  switch (move.type) {
    case 'start':
      return start(lobby, move.voiceChannelId, move.away ?? [], context);
    case 'choose-deck':
      return chooseDeck(lobby, move.choice, context);
    case 'add-cards':
      return addCards(lobby, move.roles, context);
    case 'remove-cards':
      return removeCards(lobby, move.roles, context);
    case 'add-computer':
      return addComputer(lobby, move.seen, context);
    case 'set-options':
      return setOptions(lobby, move.change, context);
  }
}

export function changed(lobby: LobbyTable, change: Partial<LobbyTable>, context: Context): LobbyTable {
  return { ...lobby, ...change, removed: null, timer: timerUntil(context.now + LOBBY_IDLE_MS) };
}

export function reseated(lobby: LobbyTable, seats: Partial<Seats>, context: Context): LobbyTable {
  const { players = lobby.players } = seats;
  const deck = deckFor(lobby.deckSource, lobby.deck, players.length, context.random);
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
  const faults = deckFaults(lobby.deck, lobby.players.length);
  if (faults.length > 0) return { refusal: { kind: 'bad-deck', faults } };
  const invited = inviteVoice(lobby, voiceChannelId);
  const dealt = beginDeal(invited.table, away, context);
  return become(dealt.table, ...invited.effects, ...dealt.effects);
}

function chooseDeck(lobby: LobbyTable, choice: DeckChoice, context: Context): Transition {
  if (typeof choice !== 'string') return withCards(lobby, choice, context);
  const deck = deckFrom(choice, lobby.players.length, context.random);
  return deck ? become(changed(lobby, { deck, deckSource: choice }, context)) : refuse('preset-unsuited');
}

function withCards(lobby: LobbyTable, cards: Deck, context: Context): Transition {
  if (cards.length > LARGEST_DRAFT_DECK) return refuse('deck-full');
  return become(changed(lobby, { deck: inWakeOrder(cards), deckSource: 'custom' }, context));
}

function addCards(lobby: LobbyTable, roles: readonly RoleId[], context: Context): Transition {
  const cards = [...lobby.deck];
  for (const role of roles) {
    const spare = ROLES[role].copies - countOf(cards, role);
    if (spare <= 0) return refuse('already-done');
    cards.push(...Array<RoleId>(ROLES[role].inseparable ? spare : 1).fill(role));
  }
  return withCards(lobby, cards, context);
}

function removeCards(lobby: LobbyTable, roles: readonly RoleId[], context: Context): Transition {
  const cards = [...lobby.deck];
  for (const role of roles) {
    if (!cards.includes(role)) return refuse('already-done');
    // The deck is in wake order, so copies lie together.
    cards.splice(cards.indexOf(role), ROLES[role].inseparable ? countOf(cards, role) : 1);
  }
  return withCards(lobby, cards, context);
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
