import type { Draft, Upload } from '../world/compose.js';
import { messageSchema } from '../schemas/message.js';
import { parse } from '../schemas/parse.js';
import type { World } from '../world/world.js';

export interface Answer {
  status: number;
  body?: object;
  headers?: Record<string, string>;
  injected?: boolean;
}

export type RouteName =
  | 'callback'
  | 'followUp'
  | 'getByToken'
  | 'editByToken'
  | 'deleteByToken'
  | 'createMessage'
  | 'getMessage'
  | 'editMessage'
  | 'deleteMessage'
  | 'getChannel'
  | 'editThread'
  | 'openDm'
  | 'getGateway'
  | 'getUser'
  | 'getApplication'
  | 'getCommands'
  | 'putCommands'
  | 'getGuild'
  | 'getOwnGuilds'
  | 'getMember'
  | 'getVoiceState'
  | 'editVoiceState';

export interface ApiRequest {
  world: World;
  params: Record<string, string>;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

export interface Route {
  name: RouteName;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** A route with a `:token` takes no bot token, and is exempt from the global limit. */
  path: string;
  /** Discord publishes no figures, so these are the ones that bots commonly meet. */
  bucket?: { name: string; limit: number; windowMs: number };
  /** Gives the JSON to answer with, or nothing for a 204. */
  handle: (request: ApiRequest) => object | void;
}

export function draftOf({ body, uploads }: ApiRequest): Draft {
  return { body: parse(messageSchema, body), uploads };
}
