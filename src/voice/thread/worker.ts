import { proxy } from 'comlink';
import type { NarratedGame } from '../../runner/ports/narrator.js';
import { emit, serve, threadData } from '../../lib/in-thread.js';
import type { VoiceLog } from '../log.js';
import { createNarrator, type NarratorOptions } from '../narrator.js';
import type { VoiceEvent } from './messages.js';
import { MirroredGateway } from './mirrored-gateway.js';

export type VoiceSetup = Pick<NarratorOptions, 'packsDir' | 'waits'>;

const log: VoiceLog = {
  warn: (fields, message) => emit<VoiceEvent>({ type: 'log', level: 'warn', fields, message }),
  error: (fields, message) => emit<VoiceEvent>({ type: 'log', level: 'error', fields, message }),
};
// As on the main thread: ending here would cut off every server for an error in one.
process.on('uncaughtException', (err) => log.error({ err }, 'Unexpected error. The voice goes on.'));

const gateway = new MirroredGateway(emit<VoiceEvent>);
const narrator = createNarrator({ ...threadData<VoiceSetup>(), gateway, log });

const api = {
  gateway: proxy(gateway),
  narrator: proxy(narrator),
  attend: (game: NarratedGame, channelId: string, invitation: number): void =>
    narrator.attend(game, channelId, (status) =>
      emit<VoiceEvent>({ type: 'report', gameId: game.id, invitation, status }),
    ),
};
export type VoiceApi = typeof api;
serve(api);
