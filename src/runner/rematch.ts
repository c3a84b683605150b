import { isDeepStrictEqual } from 'node:util';
import type { Language } from '../i18n/language.js';
import { isFixedPreset, isPreset } from '../rules/deck/presets.js';
import { deckOf } from '../rules/night/setup.js';
import { computerPlayer, type Opening } from '../table/lobby/lobby.js';
import { DEFAULT_OPTIONS, type GameOptions, type ServerOptions } from '../table/options.js';
import { peopleAt } from '../table/lobby/queue.js';
import type { Player } from '../table/state.js';
import { LOBBY_IDLE_MS } from '../table/time/durations.js';
import { KEPT_FOR_MS, type FinishedGame, type GameStore, type KeptTable } from './ports/store.js';

/** Where and by whom Play again was pressed, and how the server stands now. */
export interface RematchRequest extends Pick<Opening, 'guildId' | 'channelId'> {
  readonly gameId: string;
  /** Given for a game that had no result. */
  readonly eveningId?: string;
  readonly userId: string;
  readonly asPlayer: (gameLanguage: Language) => Player;
  readonly manager: boolean;
  readonly serverSettings: ServerOptions;
  readonly serverDeck: Pick<Opening, 'deck' | 'deckSource'>;
  readonly voiceChannelOf: (userId: string) => string | null;
}

/** The evening's latest table. Once that is no longer kept, a result still has its own players, deck and options. */
export async function lastTable(store: GameStore, request: RematchRequest, now: number): Promise<KeptTable | null> {
  const { guildId, gameId } = request;
  const finished = request.eveningId ? null : await store.finishedGame(guildId, gameId);
  const eveningId = request.eveningId ?? finished?.eveningId;
  const kept = eveningId ? await store.keptTable(guildId, eveningId) : null;
  return kept && now - kept.savedAt <= KEPT_FOR_MS ? kept : finished && fromResult(finished, request);
}

/** Whoever pressed the button is surely there, so they become the host. */
function fromResult(finished: FinishedGame, { userId: hostId, channelId }: RematchRequest): KeptTable {
  const { id, guildId, eveningId, finishedAt, record, options, deckSource } = finished;
  const players = finished.seats.flatMap(({ userId, computer }, seat): Player[] => {
    const name = record.names?.[seat] ?? '';
    if (computer) return [computerPlayer(name, options)];
    return userId === null ? [] : [{ id: userId, name, language: options.language, computer, wins: 0 }];
  });
  const setUp = { options, serverSettings: null, deck: deckOf(record), deckSource, voiceChannelId: null };
  const seats = { hostId, players, queue: [], removed: [] };
  return { gameId: id, eveningId, guildId, channelId, savedAt: finishedAt, ...seats, ...setUp };
}

/** A latecomer may seat the others only while they are likely to be around. */
export function mayBringBack(last: KeptTable, { userId, manager }: RematchRequest, now: number): boolean {
  const people = peopleAt(last);
  return (
    manager || people.length === 0 || people.some(({ id }) => id === userId) || now - last.savedAt <= LOBBY_IDLE_MS
  );
}

export function rematchOf(
  last: KeptTable,
  request: RematchRequest,
  wins: ReadonlyMap<string, number>,
): Omit<Opening, 'id'> {
  const { guildId, channelId, userId, serverSettings } = request;
  const { eveningId, realCards, deckSource } = last;
  const before = last.serverSettings ?? serverSettings;
  const options = withNewSettings(last.options, before, serverSettings);
  const refreshed = (player: Player): Player => ({
    ...player,
    ...(player.id === userId && request.asPlayer(options.language)),
    wins: wins.get(player.id) ?? 0,
  });
  // With real cards there is one seat and no way to take it over, so it goes to whoever holds the phone now.
  const seats =
    realCards || peopleAt(last).length === 0
      ? { hostId: userId, players: [refreshed(request.asPlayer(options.language))], queue: [] }
      : { hostId: last.hostId, players: last.players.map(refreshed), queue: last.queue.map(refreshed) };
  const isDrawn = isPreset(deckSource) && !isFixedPreset(deckSource);
  const deck =
    serverSettings.deck === before.deck ? { deckSource, deck: isDrawn ? null : last.deck } : request.serverDeck;
  const voiceChannelId = request.voiceChannelOf(seats.hostId) ?? last.voiceChannelId;
  return { guildId, channelId, eveningId, ...seats, options, serverSettings, ...deck, realCards, voiceChannelId };
}

/** The latest choice wins: a server setting applies if it has changed since the last table opened. */
function withNewSettings(options: GameOptions, before: ServerOptions, now: ServerOptions): GameOptions {
  const settings = { ...DEFAULT_OPTIONS, language: options.language, ...now };
  const keys = Object.keys(DEFAULT_OPTIONS) as (keyof GameOptions)[];
  const changes = keys.filter((key) => now[key] !== before[key]).map((key) => [key, settings[key]] as const);
  return { ...options, ...Object.fromEntries(changes) };
}

/** False once one of its people, or the whole table, has been forgotten. */
export function samePeople(last: KeptTable, latest: KeptTable | null | undefined): boolean {
  return latest ? isDeepStrictEqual(peopleAt(last), peopleAt(latest)) : false;
}
