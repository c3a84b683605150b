// What passes between the main thread, which has Discord's gateway, and the voice thread, which has the connections.
import type { OwnVoiceState, VoiceAdapterCreator, VoiceChannel } from '../../runner/ports/voice-gateway.js';
import type { VoiceStatus } from '../../table/voice/status.js';
import type { LogLevel } from '../log.js';

/** What the gateway answers about one server, at one moment. */
export interface ServerSnapshot {
  readonly guildId: string;
  readonly isAvailable: boolean;
  readonly ownState: OwnVoiceState | null;
  /** Those that the bot was asked into or moved to, and that still exist. */
  readonly channels: ReadonlyMap<string, VoiceChannel>;
}

/** The voice library's end of a gateway adapter. */
export type AdapterReceiver = Parameters<VoiceAdapterCreator>[0];

export type GatewayRequest =
  | { readonly type: 'send'; readonly adapterId: number; readonly guildId: string; readonly payload: unknown }
  | { readonly type: 'destroy'; readonly adapterId: number }
  | { readonly type: 'leave'; readonly guildId: string }
  | { readonly type: 'unsuppress'; readonly requestId: number; readonly guildId: string };

export type VoiceEvent =
  | GatewayRequest
  | { readonly type: 'report'; readonly gameId: string; readonly invitation: number; readonly status: VoiceStatus }
  | { readonly type: 'log'; readonly level: LogLevel; readonly fields: object; readonly message: string };
