import { deckOf } from '../rules/setup.js';
import { computerPlayer } from '../table/lobby.js';
import type { Player } from '../table/state.js';
import type { NewGame, RematchRequest } from './game-manager.js';
import type { FinishedGame } from './store.js';

/** The same players, deck and options. Whoever pressed Play again is surely there, and so is the host. */
export function rematchOf(finished: FinishedGame, request: RematchRequest, wins: ReadonlyMap<string, number>): NewGame {
  const { guildId, channelId, voiceChannelId, player: host } = request;
  const { record, options, eveningId, deckSource } = finished;
  const players = finished.seats.flatMap(({ userId, computer }, seat): Player[] => {
    const name = record.names?.[seat] ?? '';
    if (computer) return [computerPlayer(name, options)];
    if (userId === null) return [];
    const player = userId === host.id ? host : { id: userId, name, language: options.language, computer };
    return [{ ...player, wins: wins.get(userId) ?? 0 }];
  });
  const deck = deckOf(record);
  return { guildId, channelId, voiceChannelId, eveningId, hostId: host.id, players, options, deck, deckSource };
}

/** False once one of its players, or the whole game, has been forgotten. */
export function sameSeats(finished: FinishedGame, latest: FinishedGame | null | undefined): boolean {
  return finished.seats.every(({ userId }, seat) => latest?.seats[seat]?.userId === userId);
}
